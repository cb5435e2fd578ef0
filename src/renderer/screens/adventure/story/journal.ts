import type { SpeakerId } from '@game/adventure/story/people'
import { hostOf, type SceneId } from '@game/adventure/story/script'
import { keysIn, t } from '@shared/translator'
import { nameOf } from './characters'

/** A scene of the story, or all that one person has said in passing. */
export interface Entry {
  readonly person: SpeakerId
  readonly scenes: readonly [SceneId, ...SceneId[]]
}

const titled = (scene: SceneId) =>
  keysIn('story.titles').find((key) => key === `story.titles.${scene}`)

/** A few words in passing go by the name of whoever says them. */
export function titleOf(scene: SceneId): string {
  const key = titled(scene)
  return key ? t(key) : nameOf(hostOf(scene))
}

export function journalOf(heard: readonly SceneId[]): Record<'story' | 'passing', Entry[]> {
  const entryOf = (scenes: Entry['scenes']): Entry => ({
    person: hostOf(scenes[0]),
    scenes,
  })
  const passing = heard.filter((scene) => !titled(scene))
  return {
    story: heard.filter(titled).map((scene) => entryOf([scene])),
    passing: passing.flatMap((scene) => {
      const [first, ...rest] = passing.filter((each) => hostOf(each) === hostOf(scene))
      return first === scene ? entryOf([first, ...rest]) : []
    }),
  }
}
