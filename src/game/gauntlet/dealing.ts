import { atRank, cardsOf, RANKS, type Card, type Rank } from '../duel/cards'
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
 * A monster of each rank, each of another type. Where the roster runs short a type comes twice,
 * then another rank stands in, and only then does a species come twice.
 */
export function dealCards(roster: RosterIndex, ranks: readonly Rank[], dice: Dice): Team {
  const dealt: Card[] = []
  const all = cardsOf(roster)
  const unseen = (cards: Team, by: 'type' | 'name'): Team | undefined => {
    const left = cards.filter((card) => dealt.every((other) => other[by] !== card[by]))
    return left.length > 0 ? left : undefined
  }
  for (const rank of ranks) {
    const ofRank = cardsByRank(roster).get(rank) ?? []
    const pool = unseen(ofRank, 'type') ?? unseen(ofRank, 'name') ?? unseen(all, 'name') ?? all
    dealt.push(atRank(oneOf(pool, dice), rank))
  }
  return dealt
}
