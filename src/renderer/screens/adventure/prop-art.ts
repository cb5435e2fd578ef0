import type { DecorationId, HabitatId } from '@game/adventure/ids'
import { artOf } from '@renderer/art/gallery'
import { drawing } from './map/art/drawing'
import { PROPS } from './map/art/props'
import type { Prop } from './map/art/props/prop'
import { SECRET_PROPS } from './map/art/props/secrets'

/** As it stands on its map, centred in a square. */
function pictureOf(key: string, { art, box }: Prop) {
  const [left, top, right, bottom] = box
  const [x, y] = [(left + right) / 2, (top + bottom) / 2]
  const half = Math.max(right - left, bottom - top) / 2
  return drawing(key, [x - half, y - half, x + half, y + half], () => art('day')).svg()
}

export const decorationArt = artOf('decoration', (id: DecorationId) => pictureOf(id, PROPS[id]))

export const secretArt = artOf('secret', (habitat: HabitatId, isFound: boolean) =>
  pictureOf(habitat, SECRET_PROPS[habitat][isFound ? 'found' : 'hidden']),
)
