import { cardOf, RANKS, withNickname, withTrick, type Card, type Rank } from '../../duel/cards'
import { MAX_BOND } from '../limits'
import type { OwnedMonster } from '../state'
import type { Turn } from '../turn'
import type { World } from '../world/world'
import { replaceOwned } from './housing'

/** Each of these lets a monster be fielded one rank higher. */
const BOND_FOR_RANKS = [4, 8]
const BOND_FOR_FIRST_EVOLUTION = 6

/** What a monster's bond allows, and what more of it would bring. */
export interface Growth {
  readonly bond: number
  readonly most: number
  /** At its own rank, with the trick that it knows. */
  readonly card: Card
  readonly topRank: Rank
  /** The bond that brings its next rank; null when there is none to come. */
  readonly nextRankAt: number | null
  /** The bond that it needs to evolve; null for one that can't. */
  readonly evolvesAt: number | null
}

export const bondOf = ({ bond = 0 }: OwnedMonster): number => Math.min(bond, MAX_BOND)

export const bondToEvolve = ({ was }: OwnedMonster): number =>
  was === undefined ? Math.min(BOND_FOR_FIRST_EVOLUTION, MAX_BOND) : MAX_BOND

export function growthOf(monster: OwnedMonster, world: World): Growth {
  const bond = bondOf(monster)
  const natural = cardOf(world.roster, monster.name)
  const steps = BOND_FOR_RANKS.slice(0, RANKS.length - natural.rank)
  const earned = steps.filter((needed) => bond >= needed).length
  return {
    bond,
    most: MAX_BOND,
    card: withNickname(withTrick(natural, monster.trick ?? natural.trick), monster.nickname),
    topRank: RANKS[natural.rank + earned - 1] ?? natural.rank,
    nextRankAt: steps[earned] ?? null,
    evolvesAt: world.named(monster.name).evolvesInto.length > 0 ? bondToEvolve(monster) : null,
  }
}

/** Stores `shared`, which may have other changes too, with that much more bond. */
export function deepenBond(turn: Turn, shared: OwnedMonster, gain: number): void {
  const before = growthOf(shared, turn.world)
  const amount = Math.min(gain, MAX_BOND - before.bond)
  if (amount <= 0) return replaceOwned(turn, shared)

  const monster = { ...shared, bond: before.bond + amount }
  const { bond, topRank, evolvesAt } = growthOf(monster, turn.world)
  replaceOwned(turn, monster)
  if (bond === MAX_BOND) turn.count('fullBonds')
  turn.tell({
    type: 'bond-grew',
    monster,
    amount,
    rankRose: topRank > before.topRank,
    canNowEvolve: evolvesAt !== null && before.bond < evolvesAt && bond >= evolvesAt,
  })
}
