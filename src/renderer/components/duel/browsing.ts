import { edgeOf, shownName, type Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import { memoise } from '@game/lib/memoise'
import { searchable } from '@shared/search'
import { byAlphabet, perLanguage, typeName } from '@shared/translator'
import { actionName } from './terms'

export const ORDERS = ['roster', 'name', 'rank', 'matchup'] as const
export const FILTERS = ['all', 'fitting', 'strong'] as const

export interface Query {
  /** Each word matches part of a name, a type or a move, whatever the case and the accents. */
  search: string
  order: (typeof ORDERS)[number]
  only: (typeof FILTERS)[number]
  /** 0 for any. */
  rank: number
}

export const EVERYONE: Readonly<Query> = { search: '', order: 'roster', only: 'all', rank: 0 }

const wordsOf = perLanguage(() =>
  memoise(({ name, nickname = '', type, signature, trick }: Card) =>
    searchable(
      [name, nickname, typeName(type), actionName(signature), actionName(trick)].join(' '),
    ),
  ),
)

/** `room` is the highest rank that fits the team. */
export function browse(pool: readonly Card[], query: Query, opponents: Team, room: number): Card[] {
  const words = searchable(query.search).split(/\s+/).filter(Boolean)
  const edge = (card: Card): number =>
    opponents.reduce((sum, other) => sum + edgeOf(card, other) - edgeOf(other, card), 0)
  const filters: Record<Query['only'], (card: Card) => boolean> = {
    all: () => true,
    fitting: ({ rank }) => rank <= room,
    strong: (card) => opponents.some((other) => edgeOf(card, other) > 0),
  }
  const orders: Record<Query['order'], (a: Card, b: Card) => number> = {
    roster: () => 0,
    name: (a, b) => byAlphabet(shownName(a), shownName(b)),
    rank: (a, b) => b.rank - a.rank,
    matchup: (a, b) => edge(b) - edge(a),
  }
  return pool
    .filter((card) => query.rank === 0 || card.rank === query.rank)
    .filter(filters[query.only])
    .filter((card) => words.every((word) => wordsOf()(card).includes(word)))
    .sort(orders[query.order])
}
