import { ok, refuse, type Result } from '../lib/result'
import { edgeOf, RANKS, type Card } from './cards'

export const TEAM_SIZE = 3
/** The most that a team's ranks may total. */
export const TEAM_CAP = 9

/** In the order in which they step in. */
export type Team = readonly Card[]

export type TeamRefusal =
  | { readonly code: 'team-repeats'; readonly name: string }
  | { readonly code: 'team-stranger'; readonly name: string }
  | { readonly code: 'team-over-cap'; readonly total: number; readonly cap: number }
  | { readonly code: 'team-too-small' | 'team-too-large'; readonly size: number }

export const rankTotal = (team: Team): number => team.reduce((total, { rank }) => total + rank, 0)

/** At any rank. */
export const hasSpecies = (team: Team, { name }: Card): boolean =>
  team.some((card) => card.name === name)

/** Each unspent point gives every member 1 more health. */
export const spareHealth = (team: Team, cap = TEAM_CAP): number =>
  Math.max(0, cap - rankTotal(team))

/** Three, or as many as fit the cap where no three of the pool do. A pool repeats no species. */
export function teamSize(pool: readonly Card[], cap = TEAM_CAP): number {
  const cheapest = cheapestOf(pool, TEAM_SIZE)
  return cheapest.filter((_, last) => rankTotal(cheapest.slice(0, last + 1)) <= cap).length
}

export function cheapestOf(pool: readonly Card[], count: number): Team {
  return RANKS.flatMap((rank) => pool.filter((card) => card.rank === rank)).slice(0, count)
}

/** The team of those names, out of the cards that the player may field. */
export function pickTeam(
  names: readonly string[],
  pool: readonly Card[],
  cap = TEAM_CAP,
): Result<Team, TeamRefusal> {
  const team: Card[] = []
  for (const name of names) {
    const card = pool.find((each) => each.name === name)
    if (!card) return refuse({ code: 'team-stranger', name })
    if (team.includes(card)) return refuse({ code: 'team-repeats', name })
    team.push(card)
  }
  const total = rankTotal(team)
  if (total > cap) return refuse({ code: 'team-over-cap', total, cap })
  const size = Math.max(1, teamSize(pool, cap))
  if (team.length === size) return ok(team)
  return refuse({ code: team.length < size ? 'team-too-small' : 'team-too-large', size })
}

/** Names of the opponents. One can be in both lists, as a Dragon is for a Dragon. */
export interface Matchups {
  readonly strongAgainst: readonly string[]
  readonly weakAgainst: readonly string[]
}

export function matchupsOf(card: Card, opponents: Team): Matchups {
  return {
    strongAgainst: opponents.filter((other) => edgeOf(card, other) > 0).map(({ name }) => name),
    weakAgainst: opponents.filter((other) => edgeOf(other, card) > 0).map(({ name }) => name),
  }
}
