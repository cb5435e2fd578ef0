import type { HabitatId, Place } from '../ids'
import type { SpeakerId } from './people'
import type { SceneId } from './script'

/** Before the turn, after it, after the answer, and after the ending. */
export type Act = 'question' | 'listening' | 'waiting' | 'rested'

export type PersonView = Readonly<{
  id: SpeakerId
  /** They have something that the player has not heard, or a duel not yet won. */
  hasNews: boolean
  duels: boolean
}>

export type DialogueView = Readonly<{
  scene: SceneId
  /** Among the scene's `linesOf`. */
  line: number
  leadsTo: 'starter' | 'roaming' | 'duel' | 'ending'
}>

export type StoryGoal = Readonly<{ code: 'talk'; person: SpeakerId; place: Place; scene: SceneId }>

export type StoryView = Readonly<{
  act: Act
  /** The guardians who say goodnight again, in the order in which they came back. */
  voices: readonly HabitatId[]
  /** Those who are where the trainer is. */
  people: readonly PersonView[]
  dialogue: DialogueView | null
  /** The journal, oldest first. */
  heard: readonly SceneId[]
}>
