import type { Place } from '@game/adventure/ids'
import type { SceneId } from '@game/adventure/story/script'
import type { Tune } from '@renderer/audio/sound'
import { settingOf } from '../scenery'
import { habitatOf } from './pages'

const QUIET: readonly SceneId[] = ['rival-3-won', 'rival-4-won', 'answer', 'goodnight']

export const musicOf = (scene: SceneId, place: Place): Tune =>
  QUIET.includes(scene) ? 'farewell' : settingOf(place)

/** Where a scene in the journal took place. The rival turns up wherever the last warden was met. */
export function placeRemembered(scene: SceneId, heard: readonly SceneId[]): Place {
  const isRivals = scene.startsWith('rival-')
  const landmark = isRivals
    ? heard.slice(0, heard.indexOf(scene)).findLast((each) => each.endsWith('-meet'))
    : scene
  return (landmark && habitatOf(landmark)) ?? 'village'
}
