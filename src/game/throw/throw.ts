import type { Dice } from '../lib/random'
import type { Monster, Roster } from '../roster/monster'

const STANDARD_TOP_ROLL = 3900

/** All that decides a throw. The odds shown and the roll made both come from these. */
export interface ThrowTerms {
  /** Rolls run from 0 to this, both included. */
  readonly topRoll: number
  readonly catchFrom: number
  readonly fleeBelow: number
}

export type ThrowResult = 'caught' | 'fled' | 'broke-free'

/** How many of the equally likely rolls give each result. */
export interface Odds {
  readonly rolls: number
  readonly caught: number
  readonly fled: number
  readonly brokeFree: number
}

const catchThreshold = ({ strength, rarity }: Monster): number => strength * rarity

/** High enough that every monster of the roster can be caught. */
export function topRollOf(roster: Roster): number {
  return roster.reduce((top, monster) => Math.max(top, catchThreshold(monster)), STANDARD_TOP_ROLL)
}

export function plainTerms(monster: Monster, topRoll: number): ThrowTerms {
  return { topRoll, catchFrom: catchThreshold(monster), fleeBelow: monster.strength }
}

export function resultOfRoll(roll: number, { catchFrom, fleeBelow }: ThrowTerms): ThrowResult {
  if (roll >= catchFrom) return 'caught'
  return roll < fleeBelow ? 'fled' : 'broke-free'
}

export function throwCapsule(terms: ThrowTerms, dice: Dice): ThrowResult {
  return resultOfRoll(dice.integer(0, terms.topRoll), terms)
}

export function oddsOf({ topRoll, catchFrom, fleeBelow }: ThrowTerms): Odds {
  const rolls = topRoll + 1
  const missed = Math.min(catchFrom, rolls)
  const fled = Math.min(fleeBelow, missed)
  return { rolls, caught: rolls - missed, fled, brokeFree: missed - fled }
}

/** The ways an encounter ends, with the numbers that the rules give them. */
export const OUTCOME = { caught: 1, ran: 0, fled: -1, outOfCapsules: -2 } as const

export type Outcome = (typeof OUTCOME)[keyof typeof OUTCOME]
