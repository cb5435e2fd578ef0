import type { DecorationId } from '@game/adventure/ids'
import { artOf } from '@renderer/art/gallery'
import { drawing } from '../map/art/drawing'
import { PROPS } from '../map/art/props'

/** A decoration as it stands at the ranch, centred in a square. */
export const decorationArt = artOf('decoration', (id: DecorationId) => {
  const { art, box } = PROPS[id]
  const [left, top, right, bottom] = box
  const [x, y] = [(left + right) / 2, (top + bottom) / 2]
  const half = Math.max(right - left, bottom - top) / 2
  return drawing(id, [x - half, y - half, x + half, y + half], () => art('day')).svg()
})
