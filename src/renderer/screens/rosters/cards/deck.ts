import { cardsOf, type Card } from '@game/duel/cards'
import type { Monster, Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'

export const CARDS_ON_A_PAGE = 9
/** In one file. Every portrait is held in memory until the file is made. */
export const MOST_CARDS = 20 * CARDS_ON_A_PAGE

/** All that is printed on one trading card. */
export interface Printable {
  readonly monster: Monster
  readonly card: Card
  /** Its place in the roster, from 1. */
  readonly number: number
  readonly outOf: number
  readonly parent?: string
}

export function deckOf(roster: Roster): Printable[] {
  const index = new RosterIndex(roster)
  const parents = new Map<string, string>()
  for (const { name, evolvesInto = [] } of roster.toReversed())
    for (const child of evolvesInto) parents.set(child, name)
  return cardsOf(index).map((card, place) => ({
    monster: index.named(card.name),
    card,
    number: place + 1,
    outOf: roster.length,
    parent: parents.get(card.name),
  }))
}

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  )
}
