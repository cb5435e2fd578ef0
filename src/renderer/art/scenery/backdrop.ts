import type { Daylight } from './kit/colour'
import { svgDocument } from './kit/svg'

export type { Daylight }

export const SCENES = [
  'title',
  'camp',
  'meadow',
  'shop',
  'farewell',
  'study',
  'arcade',
  'village',
  'lake',
  'caves',
  'ridge',
  'marsh',
  'summit',
  'finale',
  'ring',
  'dusk',
  'valley',
  'asleep',
  'trail',
] as const
export type Scene = (typeof SCENES)[number]

/** Each painter is loaded when its scene is first shown, which keeps start-up light. */
const PAINTERS: Record<Scene, () => Promise<(daylight: Daylight) => string>> = {
  title: async () => (await import('./scenes/title')).title,
  camp: async () => (await import('./scenes/camp')).camp,
  meadow: async () => (await import('./scenes/meadow')).meadow,
  shop: async () => (await import('./scenes/shop')).shop,
  farewell: async () => (await import('./scenes/farewell')).farewell,
  study: async () => (await import('./scenes/study')).study,
  arcade: async () => (await import('./scenes/arcade')).arcade,
  village: async () => (await import('./scenes/village')).village,
  lake: async () => (await import('./scenes/lake')).lake,
  caves: async () => (await import('./scenes/caves')).caves,
  ridge: async () => (await import('./scenes/ridge')).ridge,
  marsh: async () => (await import('./scenes/marsh')).marsh,
  summit: async () => (await import('./scenes/summit')).summit,
  finale: async () => (await import('./scenes/finale')).finale,
  ring: async () => (await import('./scenes/ring')).ring,
  dusk: async () => (await import('./scenes/ring')).dusk,
  valley: async () => (await import('./scenes/valley')).valley,
  asleep: async () => (await import('./scenes/valley')).asleep,
  trail: async () => (await import('./scenes/trail')).trail,
}

/** The picture behind a screen: opaque and full bleed, in the viewBox "0 0 1600 1000". */
export async function backdropSvg(scene: Scene, daylight: Daylight): Promise<string> {
  const paint = await PAINTERS[scene]()
  return svgDocument(1600, 1000, paint(daylight))
}
