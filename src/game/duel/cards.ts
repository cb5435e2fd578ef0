import { hashText } from '../lib/hash'
import { memoise } from '../lib/memoise'
import { traceFamilies } from '../roster/families'
import { chartMatchups } from '../roster/matchups'
import { appearanceOf, isStandardType, type Appearance, type StandardType } from '../roster/monster'
import type { RosterIndex } from '../roster/roster-index'
import { rankStrengths } from '../roster/strengths'
import { SIGNATURES, TRICKS, type Signature, type Trick } from './moves'

export const RANKS = [1, 2, 3, 4, 5] as const
export type Rank = (typeof RANKS)[number]

/** All that a duel knows of a monster. With cards in hand, no rule needs the roster. */
export interface Card extends Appearance {
  readonly name: string
  readonly type: string
  /** As the roster gives it. No rule reads it: it shapes the portrait and the cry. */
  readonly strength: number
  readonly rank: Rank
  readonly health: number
  readonly power: number
  readonly signature: Signature
  readonly trick: Trick
  /** Types. */
  readonly strongAgainst: readonly string[]
  /** No rule reads it: the ring draws it large. */
  readonly isGiant?: true
  /** No rule reads it: it is called wild, and not a rival. */
  readonly isWild?: true
  /** No rule reads it: its trainer calls it this. */
  readonly nickname?: string
}

/** `from` is the least strength of the rank, on the built-in roster's range. */
const BY_RANK: Record<Rank, { from: number; health: number; power: number }> = {
  1: { from: 0, health: 18, power: 5 },
  2: { from: 300, health: 21, power: 6 },
  3: { from: 380, health: 24, power: 7 },
  4: { from: 460, health: 28, power: 8 },
  5: { from: 520, health: 32, power: 9 },
}

const SIGNATURE_BY_TYPE: Record<StandardType, Signature> = {
  Fire: 'burn',
  Poison: 'burn',
  Grass: 'drain',
  Bug: 'drain',
  Water: 'soak',
  Ice: 'soak',
  Fairy: 'soak',
  Electric: 'jolt',
  Psychic: 'jolt',
  Ground: 'quake',
  Rock: 'quake',
  Fighting: 'pierce',
  Ghost: 'pierce',
  Normal: 'slam',
  Dragon: 'slam',
}

const signatureOfType = (type: string): Signature =>
  isStandardType(type) ? SIGNATURE_BY_TYPE[type] : pickByName(SIGNATURES, type)

/** Every monster's card, in file order. */
export const cardsOf = memoise((roster: RosterIndex): readonly Card[] => {
  const strengths = rankStrengths(roster.monsters)
  const matchups = chartMatchups(roster.types)
  const kinships = traceFamilies(roster.monsters)
  return roster.monsters.map((monster) => {
    const { name, type, strength } = monster
    const mapped = strengths.get(strength) ?? strength
    const rank = RANKS.findLast((each) => mapped >= BY_RANK[each].from) ?? 1
    return {
      name,
      type,
      strength,
      rank,
      health: BY_RANK[rank].health,
      power: BY_RANK[rank].power,
      signature: monster.signature ?? signatureOfType(type),
      trick: monster.trick ?? pickByName(TRICKS, kinships.get(name)?.family[0] ?? name),
      strongAgainst: matchups.get(type) ?? [],
      ...appearanceOf(monster),
    }
  })
})

const cardsByName = memoise(
  (roster: RosterIndex) => new Map(cardsOf(roster).map((card) => [card.name, card])),
)

export function cardOf(roster: RosterIndex, name: string): Card {
  const card = cardsByName(roster).get(name)
  if (!card) throw new RangeError(`The roster has no monster named ${name}.`)
  return card
}

/** The same monster, with another rank's health, power and cost. */
export function atRank(card: Card, rank: Rank): Card {
  return { ...card, rank, health: BY_RANK[rank].health, power: BY_RANK[rank].power }
}

export const withTrick = (card: Card, trick: Trick): Card => ({ ...card, trick })

export const withNickname = (card: Card, nickname?: string): Card =>
  nickname ? { ...card, nickname } : card

/** What it is called on screen. `name` stays its species. */
export const shownName = ({ nickname, name }: Card): string => nickname ?? name

/** A guardian's card. */
export function asGiant(card: Card, health: number, power = card.power): Card {
  return { ...card, health, power, isGiant: true }
}

/** 1 where the attacker's type is strong against the target's, or else -1 for the reverse. */
export function edgeOf(attacker: Card, target: Card): -1 | 0 | 1 {
  if (attacker.strongAgainst.includes(target.type)) return 1
  return target.strongAgainst.includes(attacker.type) ? -1 : 0
}

/** Players learn their monsters' moves, so the result for a name must never change. */
function pickByName<Item>(items: readonly [Item, ...Item[]], name: string): Item {
  // The hash's lowest bits are its least mixed.
  return items[(hashText(name) >>> 8) % items.length] ?? items[0]
}
