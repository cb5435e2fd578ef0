import type { Card } from '../duel/cards'
import type { Team } from '../duel/team'
import type { CharmId } from '../duel/twists/charms'
import { MOST_MEMBERS } from './ids'
import type { Deed, Effect, Offer } from './view-types'

export const offer = (deed: Deed, ...effects: Effect[]): Offer => ({ deed, effects })

export const LEAVE = offer('leave')

export const acorns = (by: number): Effect => ({ type: 'acorns', by })

export const lives = (by: number): Effect => ({ type: 'lives', by })

export const gain = (charm: CharmId): Effect => ({ type: 'gain-charm', charm })

export const grow = (member: number | null, health: number, power = 0): Effect => ({
  type: 'grow',
  member,
  health,
  power,
})

/** The ways in which a monster can join: into the free place, or in place of any member. */
export function joinings(card: Card, team: Team): Effect[] {
  const places = team.length < MOST_MEMBERS ? [null] : [...team.keys()]
  return places.map((replaces) => ({ type: 'join', card, replaces }))
}
