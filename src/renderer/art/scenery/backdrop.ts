import type { Daylight } from './kit/colour'
import { svgDocument } from './kit/svg'
import { arcade } from './scenes/arcade'
import { camp } from './scenes/camp'
import { farewell } from './scenes/farewell'
import { meadow } from './scenes/meadow'
import { shop } from './scenes/shop'
import { study } from './scenes/study'
import { title } from './scenes/title'

export type { Daylight }
export type Scene = 'title' | 'camp' | 'meadow' | 'shop' | 'farewell' | 'study' | 'arcade'

const PAINTERS: Record<Scene, (daylight: Daylight) => string> = {
  title,
  camp,
  meadow,
  shop,
  farewell,
  study,
  arcade,
}

/** The picture behind a screen: opaque and full bleed, in the viewBox "0 0 1600 1000". */
export function backdropSvg(scene: Scene, daylight: Daylight): string {
  return svgDocument(1600, 1000, PAINTERS[scene](daylight))
}
