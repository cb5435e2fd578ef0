import type { RosterIndex } from '../roster/roster-index'
import { cardOf } from './cards'
import { duelFrom, type Duel } from './duel'
import type { Move } from './moves'
import type { Level } from './players'
import { NO_STATUSES, openingPosition, startSide, type Pair, type Side } from './position'

/** In the order in which they are taught. */
export const LESSON_IDS = ['guard', 'sparks', 'order', 'swap', 'pounce', 'snare'] as const
export type LessonId = (typeof LESSON_IDS)[number]

interface LessonSide {
  readonly sparks: number
  /** Rounds of it. */
  readonly burn?: number
  /** Built-in monsters. A trick is spent unless the lesson needs it. */
  readonly team: readonly { name: string; health: number; hasTrick?: true }[]
}

interface Lesson {
  /** The player's, and the computer's. */
  readonly sides: Pair<LessonSide>
  /** Greedy, unless the idea needs an opponent that defends. */
  readonly computer?: Level
  /** Answers that win, one a round. */
  readonly solution: readonly Move[]
}

export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  guard: {
    sides: [
      { sparks: 0, team: [{ name: 'Squirtle', health: 18 }] },
      { sparks: 3, team: [{ name: 'Pidgeotto', health: 12 }] },
    ],
    solution: ['guard', 'strike', 'strike'],
  },
  // The trick hits harder than a strike, but earns no spark.
  sparks: {
    sides: [
      { sparks: 2, team: [{ name: 'Pidgeotto', health: 14, hasTrick: true }] },
      { sparks: 0, team: [{ name: 'Sandshrew', health: 21 }] },
    ],
    solution: ['strike', 'signature'],
  },
  // The slow signature must come while there is health to wait for it.
  order: {
    sides: [
      { sparks: 3, team: [{ name: 'Rattata', health: 9 }] },
      { sparks: 0, team: [{ name: 'Ivysaur', health: 20 }] },
    ],
    solution: ['signature', 'strike'],
  },
  swap: {
    sides: [
      {
        sparks: 0,
        team: [
          { name: 'Charmander', health: 6 },
          { name: 'Bulbasaur', health: 12 },
        ],
      },
      {
        sparks: 3,
        team: [
          { name: 'Wartortle', health: 18 },
          { name: 'Paras', health: 18 },
        ],
      },
    ],
    solution: ['swap1', 'signature', 'swap0', 'signature'],
  },
  // Pierce would go through a guard.
  pounce: {
    sides: [
      { sparks: 0, team: [{ name: 'Bulbasaur', health: 10, hasTrick: true }] },
      { sparks: 3, team: [{ name: 'Machoke', health: 9 }] },
    ],
    solution: ['trick', 'strike'],
  },
  // One guard would buy the opponent the round that the burn needs.
  snare: {
    sides: [
      { sparks: 0, burn: 3, team: [{ name: 'Pidgeotto', health: 12, hasTrick: true }] },
      { sparks: 0, team: [{ name: 'Charmeleon', health: 16 }] },
    ],
    computer: 'careful',
    solution: ['trick', 'strike'],
  },
}

export function startLesson(id: LessonId, builtIn: RosterIndex): Duel {
  const sideOf = ({ sparks, burn = 0, team }: LessonSide): Side => ({
    ...startSide([]),
    team: team.map(({ name, health, hasTrick }) => {
      const card = cardOf(builtIn, name)
      return { card, maxHealth: card.health, health, trickUsed: !hasTrick }
    }),
    sparks,
    statuses: { ...NO_STATUSES, burn },
  })
  const {
    sides: [own, other],
    computer = 'greedy',
  } = LESSONS[id]
  const sides = [sideOf(own), sideOf(other)] as const
  return duelFrom(openingPosition(sides), computer)
}
