import { each } from '@renderer/art/scenery/kit/svg'
import type { Point } from '../../geometry'
import type { Outline } from '../../charts/land'

const pair = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`

/** Lines or outlines as the data of one SVG path. */
export const pathOf = (...lines: Outline[]): string =>
  each(lines, (points) => `M${points.map(pair).join('L')}`)

/** One path with a mark at every spot, which draws far faster than a path for each. */
export const marksAt = (
  spots: readonly Point[],
  mark: (x: number, y: number, index: number) => string,
): string => each(spots, ([x, y], index) => mark(Math.round(x), Math.round(y), index))
