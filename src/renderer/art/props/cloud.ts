import type { Daylight } from '../scenery/kit/colour'
import { place, svgDocument } from '../scenery/kit/svg'
import { cloud } from '../scenery/parts/sky'

/** A cloud like those in the backdrops. ViewBox "0 0 400 200". */
export function cloudSvg(daylight: Daylight): string {
  return svgDocument(400, 200, place(200, 172, cloud(daylight)))
}
