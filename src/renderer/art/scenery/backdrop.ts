import type { Daylight } from './kit/colour'
import { svgDocument } from './kit/svg'
import { meadow } from './scenes/meadow'

export type { Daylight }
export type Scene = 'title' | 'camp' | 'meadow' | 'shop' | 'farewell' | 'study' | 'arcade'

const PAINTERS: Record<Scene, (daylight: Daylight) => string> = {
  title: meadow,
  camp: meadow,
  meadow,
  shop: meadow,
  farewell: meadow,
  study: meadow,
  arcade: meadow,
}

/** The picture behind a screen: opaque and full bleed, in the viewBox "0 0 1600 1000". */
export function backdropSvg(scene: Scene, daylight: Daylight): string {
  return svgDocument(1600, 1000, PAINTERS[scene](daylight))
}
