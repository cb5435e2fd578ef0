import type { AdventureEncounterView } from '@game/adventure/view'
import type { Scene } from '@renderer/art/scenery/backdrop'
import { settingOf } from '../setting-of'

export function sceneOf({ habitat, role }: AdventureEncounterView): Scene {
  return role === 'finale' ? 'finale' : settingOf(habitat)
}
