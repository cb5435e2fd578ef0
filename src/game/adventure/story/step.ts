import type { Opponent } from '../activities/duel/opponent'
import type { Place } from '../ids'
import type { AdventureGame } from '../state'
import type { SpeakerId } from './people'
import type { SceneId } from './script'

/** One thing that somebody has for the player: a scene, and perhaps a duel after it. */
export interface Step {
  readonly scene: SceneId
  readonly person: SpeakerId
  readonly place: Place
  /** `won` is the scene that follows a win. */
  readonly duel?: Readonly<{ opponent: Opponent; won: SceneId }>
}

/** Steps that are taken in order, each once it is ready. */
export type Thread = readonly (Step & Readonly<{ isReady: boolean }>)[]

export const hasHeard = ({ heard }: AdventureGame, scene: SceneId): boolean => heard.includes(scene)

export const scenesOf = ({ scene, duel }: Step): SceneId[] => (duel ? [scene, duel.won] : [scene])

export const isDone = (game: AdventureGame, { scene, duel }: Step): boolean =>
  hasHeard(game, duel?.won ?? scene)

/** The thread's next step, if it can be taken now. */
export function dueIn(game: AdventureGame, thread: Thread): Step | undefined {
  const next = thread.find((step) => !isDone(game, step))
  return next?.isReady ? next : undefined
}
