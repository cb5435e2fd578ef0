import type { Place } from '@game/adventure/ids'
import type { SceneId } from '@game/adventure/story/script'
import type { AdventureEncounterView, ChallengeView } from '@game/adventure/view'
import type { Scene } from '@renderer/art/scenery/backdrop'
import type { Tune } from '@renderer/audio/sound'

/** The name that a place's backdrop and its music both go by. */
export const settingOf = (place: Place) => (place === 'fields' ? 'meadow' : place)

export function sceneOf({ habitat, role }: AdventureEncounterView): Scene {
  return role === 'finale' ? 'finale' : settingOf(habitat)
}

export function musicOf({ habitat, role }: AdventureEncounterView): Tune {
  if (role === 'wild') return settingOf(habitat)
  return role === 'finale' ? role : `${habitat}-guardian`
}

export function duelSceneOf({ opponent, place }: ChallengeView): Scene {
  return opponent.kind === 'finale' ? 'finale' : settingOf(place)
}

/** The story's first and last scenes look out over the whole valley. */
export const backdropOf = (scene: SceneId, place: Place): Scene =>
  scene === 'opening' || scene === 'goodnight' ? 'valley' : settingOf(place)
