import { each } from '../../art/scenery/kit/svg'
import type { Outline } from '../maps/land'

/** Lines or outlines as the data of one SVG path. */
export function pathOf(...lines: Outline[]): string {
  return each(
    lines,
    (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`,
  )
}
