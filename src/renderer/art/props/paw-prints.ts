import { inked } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { oval } from '../scenery/kit/shapes'
import { place, svgDocument } from '../scenery/kit/svg'

/** Two fresh paw prints. ViewBox "0 0 100 100". */
export function pawPrintsSvg(): string {
  const pad = 'M0-2C8-2 10 4 14 9C19 20 7 20 0 18C-7 20-19 20-14 9C-10 4-8-2 0-2Z'
  const toes =
    oval(-18, -4, 5, 6.5) + oval(-7, -14, 5.5, 7.5) + oval(7, -14, 5.5, 7.5) + oval(18, -4, 5, 6.5)
  const print = inked(pad + toes, PAINT.wood, 3.5)
  return svgDocument(
    100,
    100,
    place(30, 71, print, { turn: -10 }),
    place(70, 30, print, { turn: 18 }),
  )
}
