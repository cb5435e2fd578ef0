import type { RosterIndex } from '../roster/roster-index'
import { cardOf } from './cards'
import { duelFrom, type Duel } from './duel'
import type { Move } from './moves'
import { NO_STATUSES, type Pair, type Side } from './position'

/** In the order in which they are taught. */
export const LESSON_IDS = ['guard', 'sparks', 'order', 'swap', 'pounce', 'snare'] as const
export type LessonId = (typeof LESSON_IDS)[number]

interface LessonSide {
  readonly sparks: number
  /** Built-in monsters. A trick is spent unless the lesson needs it. */
  readonly team: readonly { name: string; health: number; hasTrick?: true }[]
}

interface Lesson {
  /** The player's, and the computer's. */
  readonly sides: Pair<LessonSide>
  /** Answers that win, one a round. */
  readonly solution: readonly Move[]
}

const DRAFT: Lesson = {
  sides: [
    { sparks: 1, team: [{ name: 'Charmander', health: 12 }] },
    { sparks: 3, team: [{ name: 'Pidgey', health: 9 }] },
  ],
  solution: ['guard', 'strike'],
}

export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  guard: DRAFT,
  sparks: DRAFT,
  order: DRAFT,
  swap: DRAFT,
  pounce: DRAFT,
  snare: DRAFT,
}

export function startLesson(id: LessonId, builtIn: RosterIndex): Duel {
  const sideOf = ({ sparks, team }: LessonSide): Side => ({
    team: team.map(({ name, health, hasTrick }) => {
      const card = cardOf(builtIn, name)
      return { card, maxHealth: card.health, health, trickUsed: !hasTrick }
    }),
    active: 0,
    sparks,
    statuses: NO_STATUSES,
    guarded: false,
  })
  const [player, computer] = LESSONS[id].sides
  const sides = [sideOf(player), sideOf(computer)] as const
  return duelFrom({ round: 1, shows: 1, takeTurns: false, sides }, 'greedy')
}
