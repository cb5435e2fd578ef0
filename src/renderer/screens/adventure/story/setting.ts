import type { Place } from '@game/adventure/ids'
import { isWanderer } from '@game/adventure/story/people'
import { hostOf, type SceneId } from '@game/adventure/story/script'
import { WANDERERS } from '@game/adventure/story/wanderers'
import type { Tune } from '@renderer/audio/sound'
import { settingOf } from '../scenery'
import { habitatOf } from './pages'

const QUIET: readonly SceneId[] = ['rival-3-won', 'rival-4-won', 'answer', 'goodnight']

export const musicOf = (scene: SceneId, place: Place): Tune =>
  QUIET.includes(scene) ? 'farewell' : settingOf(place)

/** Where a scene in the journal took place. The rival turns up wherever the last warden was met. */
export function placeRemembered(scene: SceneId, heard: readonly SceneId[]): Place {
  const host = hostOf(scene)
  if (isWanderer(host)) return WANDERERS[host].habitat
  const isRivals = /^rival-\d/.test(scene)
  const landmark = isRivals
    ? heard.slice(0, heard.indexOf(scene)).findLast((each) => each.endsWith('-meet'))
    : scene
  return (landmark && habitatOf(landmark)) ?? 'village'
}
