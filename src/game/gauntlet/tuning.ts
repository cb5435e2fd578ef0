import type { Level } from '../duel/players'
import { HARDSHIPS, type Hardship } from './ids'

// Codes and histories replay by these numbers. docs/gauntlet.md says how to change one.

const LIVES = 3

export const DRAFT = { ranks: [3, 2, 1], choices: 3 } as const

export interface DuelLeg {
  /** What the opponents' ranks total. */
  readonly ranks: number
  readonly level: Level
  /** How many each opponent carries. */
  readonly charms: number
  /** How many times each of their monsters has trained. A recruit keeps it. */
  readonly training: number
}

/** Before the guardian. A `halt` has camps, pedlars, tutors and events. */
export const LEGS: readonly (DuelLeg | 'halt')[] = [
  { ranks: 5, level: 'greedy', charms: 0, training: 0 },
  'halt',
  { ranks: 8, level: 'greedy', charms: 0, training: 0 },
  { ranks: 9, level: 'careful', charms: 0, training: 0 },
  'halt',
  { ranks: 10, level: 'careful', charms: 1, training: 0 },
  'halt',
  { ranks: 12, level: 'careful', charms: 1, training: 0 },
  { ranks: 13, level: 'careful', charms: 1, training: 0 },
  'halt',
  { ranks: 13, level: 'careful', charms: 1, training: 1 },
  { ranks: 13, level: 'careful', charms: 2, training: 2 },
  'halt',
]

export const CHAMPION = { ranks: 1, charms: 1 } as const

/** With its two attendants. */
export const GUARDIAN = { ranks: [5, 5, 5], training: 2, charms: 2, level: 'careful' } as const

/** The harder a guardian's rule, the less health it has. */
export const GUARDIAN_RULES = {
  fields: { twist: 'wind-up', health: 72 },
  lake: { twist: 'tide', health: 72 },
  caves: { twist: 'stone-hide', health: 68 },
  ridge: { twist: 'hot-ground', health: 52 },
  marsh: { twist: 'mire', health: 84 },
  summit: { twist: 'thin-air', health: 60 },
  echoes: { twist: 'echoes', health: 70 },
} as const

export const PRIZES = {
  duel: { acorns: 3, picks: 1, charms: 2 },
  champion: { acorns: 5, picks: 2, charms: 3 },
} as const

export const TRAINING = { health: 4, power: 1 } as const

export const TUTOR = { tricks: 3, health: 5 } as const

export const PEDLAR = {
  charms: 3,
  tonicHealth: 2,
  prices: { charm: 9, life: 10, tonic: 6 },
} as const

export const HARDSHIP_NUMBERS = { markUp: 2, health: 2, guardianHealth: 12, lives: 2 } as const

export const POINTS = {
  duel: 100,
  champion: 200,
  guardian: 500,
  health: 2,
  life: 200,
  acorn: 5,
} as const

export const COINS = { perWin: 5, clear: 100, perTier: 20 } as const

export const hasHardship = (tier: number, hardship: Hardship): boolean =>
  HARDSHIPS.indexOf(hardship) < tier

export const livesAt = (tier: number): number =>
  hasHardship(tier, 'two-lives') ? HARDSHIP_NUMBERS.lives : LIVES
