import type { HabitatId } from '../ids'
import type { OwnedMonster } from '../state'
import type { World } from '../world/world'

/** The starter is the first thing to be given an id. */
export const STARTER_ID = 1

export interface History {
  readonly isStarter: boolean
  /** The species that it joined as. */
  readonly joinedAs: string
  /** Null for the starter, and where format 1 kept too little to tell. */
  readonly caughtIn: HabitatId | null
  /** As YYYY-MM-DD. Null for a monster from format 1, which kept no date. */
  readonly date: string | null
  /** Those at which it was the partner. */
  readonly catches: number
  readonly duelsWon: number
  /** The guardians that it helped to beat. */
  readonly honours: readonly (HabitatId | 'finale')[]
}

/** A date as a monster's record keeps it: the number YYYYMMDD. */
export const dayOf = (date: string): number => Number(date.replaceAll('-', ''))

const dateOf = (day: number): string => String(day).replace(/(.{4})(..)(..)/, '$1-$2-$3')

export function historyOf(monster: OwnedMonster, world: World): History {
  const { id, name, was = name, day, catches = 0, wins = 0, honours = [] } = monster
  const { habitat, family } = world.named(was)
  const isStarter = id === STARTER_ID
  // With no date, it may have evolved unrecorded from a relative that lives elsewhere.
  const isSure = day !== undefined || family.every((kin) => world.named(kin).habitat === habitat)
  return {
    isStarter,
    joinedAs: was,
    caughtIn: isSure && !isStarter ? habitat : null,
    date: day === undefined ? null : dateOf(day),
    catches,
    duelsWon: wins,
    honours,
  }
}
