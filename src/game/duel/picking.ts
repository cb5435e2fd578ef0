import type { Card } from './cards'
import type { Pair, Seat } from './position'
import { cheapestOf, hasSpecies, rankTotal, TEAM_CAP, teamSize, type Team } from './team'

/** Whoever picks second picks twice, so that neither always gets to answer the other. */
const DRAFT_ORDER: readonly Seat[] = [0, 1, 1, 0, 0, 1]

/** The highest rank that can join the team, and leave room for the rest of it. 0 when it is full. */
export function roomIn(team: Team, pool: readonly Card[], cap = TEAM_CAP): number {
  const missing = teamSize(pool, cap) - team.length
  if (missing <= 0) return 0
  const left = pool.filter((card) => !hasSpecies(team, card))
  return cap - rankTotal(team) - rankTotal(cheapestOf(left, missing - 1))
}

/** Those of the names that the pool still has and that still fit, in their order. */
export function whatIsLeftOf(
  names: readonly string[],
  pool: readonly Card[],
  cap = TEAM_CAP,
): Team {
  return names.reduce<Team>((team, name) => {
    const card = pool.find((each) => each.name === name && !team.includes(each))
    return card && card.rank <= roomIn(team, pool, cap) ? [...team, card] : team
  }, [])
}

/** Who picks next when two people draft teams of that size. Undefined when both are full. */
export function seatToPick(teams: Pair<Team>, size: number): Seat | undefined {
  const picks: [number, number] = [0, 0]
  return DRAFT_ORDER.slice(0, 2 * size).find((seat) => ++picks[seat] > teams[seat].length)
}
