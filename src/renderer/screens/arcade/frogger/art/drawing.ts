import type { Drawing } from '../../baker'

export type { Drawing }

/** Art is drawn at this many SVG units to a cell of the field. */
export const ART_SCALE = 100

export function drawing(width: number, height: number, ...parts: string[]): Drawing {
  return { width, height, art: parts.join('') }
}

/** The frames of an animation. `draw` is told how far through it each is, from 0 up to 1. */
export function frames(count: number, draw: (progress: number) => Drawing): Drawing[] {
  return Array.from({ length: count }, (_, index) => draw(index / count))
}

export const FOAM = '#f2fdff'
export const DEEP_WATER = '#2b7fc0'
