import type { AdventureEncounterView } from '@game/adventure/view'
import type { Scene } from '../../art/scenery/backdrop'

export function sceneOf({ habitat, role }: AdventureEncounterView): Scene {
  if (role === 'finale') return 'finale'
  return habitat === 'fields' ? 'meadow' : habitat
}
