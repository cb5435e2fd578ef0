import { downwards, fill, inked } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { svgDocument } from '../scenery/kit/svg'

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
