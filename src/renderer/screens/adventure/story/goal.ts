import type { StoryGoal } from '@game/adventure/story/view-types'
import { keysIn, t } from '@shared/translator'
import { nameOf } from './characters'

/** What the Next card says when the story waits for somebody to be talked to. */
export function storyGoalText({ scene, person }: StoryGoal): string {
  const key = keysIn('story.errands').find((each) => each === `story.errands.${scene}`)
  return key ? t(key) : t('story.talkTo', { person: nameOf(person) })
}
