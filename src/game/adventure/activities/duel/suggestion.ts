import { RANKS } from '../../../duel/cards'
import { suggestTeam } from '../../../duel/drafting'
import { rankTotal, TEAM_CAP, type Team } from '../../../duel/team'
import type { OwnedMonster, Picks } from '../../state'
import type { ChallengeView, Fieldable } from '../../view-types'
import { memberNamed } from './pool'
import { openingOf } from './terms'

/** A good team against this opponent and its rule. It has the `leader`, if it can win with it. */
export function suggestPicks(
  { pool, foe, sparks }: Pick<ChallengeView, 'pool' | 'foe' | 'sparks'>,
  leader?: OwnedMonster,
): Picks {
  const team = suggestTeam(
    pool.map(({ card }) => card),
    foe.team.map(({ card }) => card),
    TEAM_CAP,
    (tried) => openingOf(tried, { foe, sparks }),
    leader && memberNamed(pool, leader.name)?.card,
  )
  return raisedPicks(team, pool)
}

/** The ranks that the team leaves unspent go to those with the bond for them. */
export function raisedPicks(team: Team, pool: readonly Fieldable[]): Picks {
  let spare = TEAM_CAP - rankTotal(team)
  return team.map(({ name, rank }) => {
    const gain = Math.min(spare, (memberNamed(pool, name)?.topRank ?? rank) - rank)
    spare -= gain
    return { name, rank: RANKS[rank + gain - 1] ?? rank }
  })
}
