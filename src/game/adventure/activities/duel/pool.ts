import { atRank, cardOf } from '../../../duel/cards'
import { pickTeam, rankTotal, TEAM_CAP, type Team } from '../../../duel/team'
import { ok, refuse, type Result } from '../../../lib/result'
import type { AdventureRefusal } from '../../events'
import { bondOf, growthOf } from '../../ranch/bond'
import type { AdventureGame, OwnedMonster, Picks } from '../../state'
import type { Fieldable } from '../../view-types'
import type { World } from '../../world/world'

/**
 * One of each species: the party's, or else the closest at the ranch. A trainer who has nobody is
 * lent the starters.
 */
export function poolOf({ party, ranch }: AdventureGame, world: World): Fieldable[] {
  const best = new Map([...closestOfEach(ranch), ...closestOfEach(party)])
  const names = new Set([...party.map(({ name }) => name), ...best.keys()])
  const pool = [...names].flatMap((name) => {
    const monster = best.get(name)
    if (!monster) return []
    const { card, topRank } = growthOf(monster, world)
    return { monster, card, topRank }
  })
  if (pool.length > 0) return pool
  return world.starters
    .map(({ name }) => cardOf(world.roster, name))
    .map((card) => ({ monster: null, card, topRank: card.rank }))
}

function closestOfEach(monsters: readonly OwnedMonster[]): Map<string, OwnedMonster> {
  const worthOf = (monster: OwnedMonster): number => bondOf(monster) + (monster.trick ? 0.5 : 0)
  const closest = new Map<string, OwnedMonster>()
  for (const monster of monsters) {
    const other = closest.get(monster.name)
    if (!other || worthOf(monster) > worthOf(other)) closest.set(monster.name, monster)
  }
  return closest
}

export const memberNamed = (pool: readonly Fieldable[], name: string): Fieldable | undefined =>
  pool.find(({ card }) => card.name === name)

export const canBeFieldedAt = ({ card, topRank }: Fieldable, rank: number): boolean =>
  rank >= card.rank && rank <= topRank

export function teamOf(picks: Picks, pool: readonly Fieldable[]): Result<Team, AdventureRefusal> {
  const atOwnRanks = pickTeam(
    picks.map(({ name }) => name),
    pool.map(({ card }) => card),
  )
  if (!atOwnRanks.ok) return atOwnRanks
  const team = picks.flatMap(({ name, rank }) => {
    const member = memberNamed(pool, name)
    return member && canBeFieldedAt(member, rank) ? atRank(member.card, rank) : []
  })
  if (team.length < picks.length) return refuse({ code: 'rank-not-earned' })
  const total = rankTotal(team)
  return total > TEAM_CAP ? refuse({ code: 'team-over-cap', total, cap: TEAM_CAP }) : ok(team)
}
