import type { Place } from '@game/adventure/ids'
import type { AdventureEncounterView } from '@game/adventure/view'
import type { Scene } from '@renderer/art/scenery/backdrop'

/** The name that a place's backdrop and its music both go by. */
export const settingOf = (place: Place) => (place === 'fields' ? 'meadow' : place)

export function sceneOf({ habitat, role }: AdventureEncounterView): Scene {
  return role === 'finale' ? 'finale' : settingOf(habitat)
}
