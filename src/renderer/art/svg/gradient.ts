import { formatRgb, parse } from 'culori'
import type { Shape } from './markup'

/** Over the unit square, which stands for the box of whatever is painted. */
export function gradientOf(
  pen: CanvasFillStrokeStyles,
  { tag, attributes, children }: Shape,
): CanvasGradient {
  const gradient =
    tag === 'radialGradient'
      ? pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5)
      : pen.createLinearGradient(0, 0, Number(attributes.x2 ?? 1), Number(attributes.y2 ?? 0))
  for (const { attributes: stop } of children) {
    const colour = parse(stop['stop-color'] ?? 'black')
    if (!colour) throw new Error(`${stop['stop-color']} is no colour.`)
    const alpha = Math.min(Number(stop['stop-opacity'] ?? 1), 1)
    gradient.addColorStop(Number(stop.offset ?? 0), formatRgb({ ...colour, alpha }))
  }
  return gradient
}
