import { line, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { layers, place, svgDocument } from '../scenery/kit/svg'

/** A run's money. */
export function acornSvg(): string {
  const acorn = layers(
    line('M0-26q0-12 9-16', 9),
    solid('M-25-6Q-30 30 0 42Q30 30 25-6Z', PAINT.orange, { outline: 6, depth: 8 }),
    solid('M-33 0Q-34-28 0-28T33 0Q0 8-33 0Z', PAINT.bark, {
      outline: 6,
      depth: 6,
      detail: line('M-18-22l8 22M0-26l8 26M16-24l8 22', 3, shade(PAINT.bark, 1.5)),
    }),
  )
  return svgDocument(100, 100, place(50, 50, acorn, { turn: 18 }))
}
