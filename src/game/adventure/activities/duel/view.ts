import { teamSize } from '../../../duel/team'
import { findOwned } from '../../ranch/housing'
import type { AdventureGame, Challenge, Picks } from '../../state'
import type { ChallengeView, Fieldable } from '../../view-types'
import type { World } from '../../world/world'
import { outcomeIn } from './challenge'
import { canBeFieldedAt, memberNamed, poolOf } from './pool'
import { BOND_FOR_A_WIN, termsFor } from './terms'

export function viewChallenge(
  game: AdventureGame,
  world: World,
  challenge: Challenge,
): ChallengeView {
  const { opponent, duel, team, practice = false } = challenge
  const pool = duel ? [] : poolOf(game, world)
  const size = duel?.start.sides[0].team.length ?? teamSize(pool.map(({ card }) => card))
  return {
    opponent,
    ...termsFor(game, world, opponent, size),
    bond: BOND_FOR_A_WIN,
    duel,
    outcome: outcomeIn(challenge),
    practice,
    team: team.flatMap((id) => findOwned(game, id) ?? []),
    pool,
    lastTeam: whatIsLeftOf(game.lastTeam, pool),
  }
}

function whatIsLeftOf(picks: Picks, pool: readonly Fieldable[]): Picks {
  return picks.filter(({ name, rank }) => {
    const member = memberNamed(pool, name)
    return member && canBeFieldedAt(member, rank)
  })
}
