import { downwards, fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { scalloped, twinkle } from '../scenery/kit/shapes'
import { place, svgDocument } from '../scenery/kit/svg'
import { veinedLeaf } from '../scenery/parts/foliage'

/** The campfire's flame. ViewBox "0 0 200 200"; its base is at (100, 192). */
export function flameSvg(): string {
  return svgDocument(
    200,
    200,
    inked(
      'M100 192C44 192 24 150 38 112Q44 92 42 72Q60 82 66 98C62 56 100 46 96 8C130 28 140 60 136 86Q148 78 152 60C178 100 186 192 100 192Z',
      downwards([0, '#ff6247'], [1, '#ff9238']),
      6,
    ),
    fill(
      'M100 185C62 185 48 156 58 124Q66 136 76 136C72 100 104 90 106 58Q128 90 122 124Q136 120 144 106C156 144 146 185 100 185Z',
      '#ffc93f',
    ),
    fill('M100 184C70 184 72 156 86 142Q98 130 100 114C124 136 138 184 100 184Z', PAINT.cream),
  )
}

/** A plump heart. ViewBox "0 0 100 100". */
export function heartSvg(): string {
  const heart = 'M50 28C62 2 96 12 93 42C90 64 66 80 50 90C34 80 10 64 7 42C4 12 38 2 50 28Z'
  return svgDocument(
    100,
    100,
    solid(heart, '#ff7398', { outline: 6, depth: 9 }),
    line('M20 38q1-10 11-11', 6, PAINT.white),
  )
}

/** A loose leaf. ViewBox "0 0 100 100". */
export function leafSvg(): string {
  return svgDocument(
    100,
    100,
    rod('M26 74q-6 10-16 14', 3, PAINT.leaf, 3),
    place(24, 76, veinedLeaf(92, PAINT.grass, 5), { turn: 45 }),
  )
}

/** A puff of dust. ViewBox "0 0 100 100". */
export function puffSvg(): string {
  const curls = line('M30 50q-2-14 12-14q10 2 7 11M52 64q12 6 17-7', 3, shade(PAINT.cream, 1.5))
  return svgDocument(
    100,
    100,
    solid(scalloped(50, 50, 36, 32, 8), PAINT.cream, { outline: 3, depth: 8, detail: curls }),
  )
}

/** A golden twinkle. ViewBox "0 0 100 100". */
export function sparkleSvg(): string {
  return svgDocument(
    100,
    100,
    inked(twinkle(50, 50, 45), PAINT.yellow, 4),
    fill(twinkle(50, 50, 24), PAINT.white),
  )
}
