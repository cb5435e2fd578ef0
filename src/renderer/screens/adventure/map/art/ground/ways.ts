import { fill, inked, line, rod, stitches } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { clipped, cycle, each, layers, repeat } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import {
  boundsOf,
  curveThrough,
  legsOf,
  loopThrough,
  plus,
  ribbon,
  shifted,
  spacedAlong,
  type Point,
} from '../../geometry'
import type { Chart } from '../../charts/chart'
import { lattice } from '../../charts/furnish'
import type { Outline } from '../../charts/land'
import type { Band, Patch } from '../../charts/plan'
import { tuftAt } from './litter'
import { marksAt, pathOf } from './path-of'

/** Trodden earth, with the turf creeping in at its edges. */
export function paths({ plan, land }: Chart): string {
  const { path, ground, edge } = plan.biome
  const isTurf = edge === 'woods'
  const verge = land.paths
    .flatMap((outline) => spacedAlong(outline, 34))
    .filter(
      (at, index) =>
        index % 5 < 3 &&
        [-14, 14].some((step) => land.surfaceAt(plus(at, [step, step])) === 'ground'),
    )
  const middles = plan.paths.map(([width, course]) =>
    ribbon(curveThrough(course), width * 0.5, 0.4),
  )
  return layers(
    line(pathOf(...land.paths), 18, shade(ground, 0.45)),
    line(pathOf(...land.paths), 8, shade(path, 0.6)),
    each(land.paths, (outline) => fill(pathOf(outline), path)),
    each(middles, (outline) => fill(pathOf(outline), tint(path, 0.35))),
    fill(
      marksAt(
        verge,
        (x, y, index) =>
          oval(x, y, 9 + (index % 3) * 3, 4) +
          (isTurf ? tuftAt(x - 4, y) + tuftAt(x + 5, y + 1) : ''),
      ),
      shade(ground, 0.45),
    ),
  )
}

export function patch({ finish, colour, outline }: Patch): string {
  const points = loopThrough(outline)
  const shape = pathOf(points)
  const [left, top, right, bottom] = boundsOf(points)
  const [width, height] = [right - left, bottom - top]
  const [middleX, middleY] = [left + width / 2, top + height / 2]
  const spots = (across: number, down: number): Point[] =>
    shifted(lattice([width + across, height + down], across, down), [left, top])
  const ring = (share: number): string =>
    oval(middleX, middleY, (width * share) / 2, (height * share) / 2)
  const cobbles = (tone: string, kind: number): string =>
    fill(
      marksAt(spots(46, 30), (x, y, index) =>
        index % 3 === kind ? slab(x, y, 26 + (index % 4) * 2, 15, 7) : '',
      ),
      tone,
    )
  const finishes = {
    plain: () =>
      line(
        marksAt(spots(60, 36), (x, y) => `M${x} ${y}h.1m9 4h.1`),
        3.5,
        shade(colour, 0.7),
      ),
    cobbles: () => each([tint(colour, 0.6), shade(colour, 0.4)], cobbles),
    furrows: () =>
      line(
        repeat(
          Math.ceil(height / 26),
          (row) => `M${left} ${top + row * 26}q${width / 2} 14 ${width} 0`,
        ),
        8,
        shade(colour, 0.7),
      ),
    ice: () =>
      line(
        marksAt(spots(130, 70), (x, y) => `M${x} ${y}l44-26m-20 28l22-13`),
        4,
        PAINT.white,
        0.7,
      ) + line(shape, 26, PAINT.white, 0.45),
    runes: () =>
      layers(
        line(ring(0.84) + ring(0.52), 4, tint(colour, 1.5)),
        stitches(ring(0.68), 7, shade(colour, 0.8)),
      ),
  }
  return inked(shape, colour, 7, shade(colour, 0.7)) + clipped(shape, finishes[finish]())
}

/** Planks laid across a line, between two rails. */
export function bridge([width, course]: Band): string {
  const middle = spacedAlong(curveThrough(course), 17)
  const deck = ribbon(middle, width + 8)
  const sides = [deck.slice(0, middle.length), deck.slice(middle.length, -1).reverse()]
  const [near = [], far = []] = sides
  const planks = legsOf(near).map(([from, to], index) => [
    from,
    to,
    ...far.slice(index, index + 2).reverse(),
    from,
  ])
  const tones = [tint(PAINT.wood, 0.6), PAINT.wood, tint(PAINT.wood)] as const
  const rail = (side: Outline): string =>
    rod(pathOf(shifted(side, [0, -17])), 4, PAINT.cream, 2.5) +
    rod(
      marksAt(spacedAlong(side, 62), (x, y) => `M${x} ${y + 5}v-26`),
      8,
      PAINT.bark,
      3,
    )
  return layers(
    fill(pathOf(shifted(deck, [6, 18])), INK, 0.22),
    inked(pathOf(shifted(deck, [0, 8])), shade(PAINT.bark), 3.5),
    each(planks, (plank, index) =>
      inked(pathOf(plank), cycle(tones, index), 2, shade(PAINT.wood, 1.6)),
    ),
    line(pathOf(deck), 3.5),
    each(sides, rail),
  )
}
