import { atRank, cardsOf, RANKS, type Card } from '../duel/cards'
import type { Team } from '../duel/team'
import { hashText } from '../lib/hash'
import { memoise } from '../lib/memoise'
import { openDice, seedRandom, type Dice } from '../lib/random'
import type { RosterIndex } from '../roster/roster-index'

const cardsByRank = memoise(
  (roster: RosterIndex) =>
    new Map(RANKS.map((rank) => [rank, cardsOf(roster).filter((card) => card.rank === rank)])),
)

/** Each part of a run has dice of its own, so no choice and no tier changes what lies elsewhere. */
export const diceFor = (seed: number, part: string): Dice =>
  openDice(seedRandom(hashText(`${part}/${seed}`) | 0))

export function oneOf<Item>(items: readonly Item[], dice: Dice): Item {
  const item = items[dice.integer(0, items.length - 1)]
  if (item === undefined) throw new RangeError('There is nothing to deal.')
  return item
}

/**
 * A monster of each rank. Where the roster runs short, another rank stands in, and only then does
 * a species come twice.
 */
export function dealCards(roster: RosterIndex, ranks: readonly Card['rank'][], dice: Dice): Team {
  const dealt = new Set<Card>()
  const all = cardsOf(roster)
  return ranks.map((rank) => {
    const pools = [cardsByRank(roster).get(rank) ?? [], all]
    const fresh = pools.find((pool) => pool.some((card) => !dealt.has(card)))
    const card = oneOf(fresh?.filter((each) => !dealt.has(each)) ?? all, dice)
    dealt.add(card)
    return atRank(card, rank)
  })
}
