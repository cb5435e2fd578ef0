import { INK } from '../type-colours'
import { fill, inked, line, solid } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { leafShape, oval, twinkle } from '../scenery/kit/shapes'
import { place } from '../scenery/kit/svg'

// What several emblems share. An emblem is drawn in a box of 100, and must read at 24 pixels.

export const shape = (path: string, colour: string, detail = ''): string =>
  solid(path, colour, { outline: 3.5, depth: 5, detail })

export const flat = (path: string, colour: string): string => inked(path, colour, 3)

export const dot = (x: number, y: number, radius = 2.5, colour = INK): string =>
  fill(oval(x, y, radius), colour)

export const spark = (x: number, y: number, radius: number): string =>
  inked(twinkle(x, y, radius), PAINT.yellow, 2.5)

export const gleam = (path: string): string => line(path, 3, PAINT.white)

const FLAME = 'M0 0C-15 0-19-14-12-25Q-10-18-6-17Q-9-31 3-40Q3-30 11-23C19-14 15 0 0 0Z'

/** It stands on (x, y), 40 high at scale 1. */
export const flame = (x: number, y: number, scale = 1, turn = 0): string =>
  place(
    x,
    y,
    inked(FLAME, PAINT.orange, 3 / scale) +
      place(0, -2, fill(FLAME, PAINT.yellow), { scale: 0.52 }),
    { scale, turn },
  )

export const leaf = (x: number, y: number, length: number, turn: number): string =>
  place(x, y, flat(leafShape(length, length * 0.45), PAINT.leaf), { turn })

export const drop = (x: number, y: number, turn = 0): string =>
  place(x, y, inked('M0-9Q6-1 6 2A6 6 0 0 1-6 2Q-6-1 0-9Z', PAINT.blue, 2.5), { turn })
