import { duelFrom, playMove, replay, viewDuel, type Duel } from '../../../duel/duel'
import type { Outcome } from '../../../duel/position'
import type { Team } from '../../../duel/team'
import { finishTask } from '../../progress/research'
import { deepenBond } from '../../ranch/bond'
import { findOwned } from '../../ranch/housing'
import type { ActionOf, AdventureAction, Challenge, OwnedMonster, Picks } from '../../state'
import { added, cappedSum, without } from '../../tally'
import type { MaybeRefusal, Turn } from '../../turn'
import { honourOf, isGuardianDuel } from './guardian-duels'
import { hasBeaten, keyOf, type Opponent } from './opponent'
import { rulesFor } from './opponents'
import { memberNamed, poolOf, teamOf } from './pool'
import { BOND_FOR_A_WIN, openingOf, termsFor } from './terms'

/** Shows the opponent, so that a team can be chosen. */
export function offerDuel(turn: Turn, opponent: Opponent): MaybeRefusal {
  const refusal = rulesFor(opponent).refusal(turn.game, turn.world, opponent)
  if (refusal) return refusal
  turn.update({ activity: { type: 'duel', opponent, duel: null, team: [] } })
  turn.tell({ type: 'duel-offered', opponent })
}

export const outcomeIn = ({ duel }: Challenge): Outcome | null => duel && viewDuel(duel).outcome

export const isWon = (challenge: Challenge): boolean =>
  !challenge.practice && outcomeIn(challenge) === 0

export function playChallenge(
  turn: Turn,
  challenge: Challenge,
  action: AdventureAction,
): MaybeRefusal {
  const { opponent, duel, team } = challenge
  switch (action.type) {
    case 'leave-duel':
      return leave(turn, challenge)
    case 'field-team':
      return duel ? { code: 'in-duel' } : fieldTeam(turn, opponent, action.team)
    case 'duel-move':
      return duel ? move(turn, challenge, duel, action) : { code: 'team-needed' }
    case 'change-team':
    case 'retry-duel':
    case 'practise-duel':
      if (!duel) return { code: 'team-needed' }
      if (isWon(challenge)) return { code: 'duel-over' }
      if (action.type === 'practise-duel') return practise(turn, challenge, duel, action.turn)
      if (action.type === 'change-team') return offerDuel(turn, opponent)
      return begin(
        turn,
        opponent,
        team,
        duel.start.sides[0].team.map(({ card }) => card),
      )
    default:
      return { code: 'in-duel' }
  }
}

function fieldTeam(turn: Turn, opponent: Opponent, picks: Picks): MaybeRefusal {
  const pool = poolOf(turn.game, turn.world)
  const team = teamOf(picks, pool)
  if (!team.ok) return team.error
  const ids = picks.flatMap(({ name }) => memberNamed(pool, name)?.monster?.id ?? [])
  turn.update({ lastTeam: picks })
  begin(turn, opponent, ids, team.value)
}

function begin(turn: Turn, opponent: Opponent, ids: readonly number[], team: Team): undefined {
  const terms = termsFor(turn.game, turn.world, opponent, team.length)
  const duel = duelFrom(openingOf(team, terms), terms.level)
  turn.update({ activity: { type: 'duel', opponent, duel, team: ids } })
  turn.tell({ type: 'duel-began', opponent })
}

function practise(turn: Turn, challenge: Challenge, lost: Duel, moves: number): MaybeRefusal {
  if (outcomeIn(challenge) === null) return { code: 'in-duel' }
  const duel = { ...lost, moves: lost.moves.slice(0, moves) }
  const replayed = replay(duel)
  if (!replayed.ok || !replayed.value.shown) return { code: 'duel-moved-on' }
  turn.update({ activity: { ...challenge, duel, practice: true } })
  turn.tell({ type: 'duel-began', opponent: challenge.opponent })
}

/** A win is recorded and paid with the move that makes it, so that quitting can't lose it. */
function move(
  turn: Turn,
  before: Challenge,
  duel: Duel,
  action: ActionOf<'duel-move'>,
): MaybeRefusal {
  const played = playMove(duel, action.move, action.turn)
  if (!played.ok) return played.error
  const challenge = { ...before, duel: played.value.state }
  turn.update({ activity: challenge })
  const outcome = outcomeIn(challenge)
  if (outcome === null) return undefined

  const { opponent, practice = false } = challenge
  const hasWon = !practice && outcome === 0
  const coins = hasWon ? termsFor(turn.game, turn.world, opponent, 1).coins : 0
  turn.earn(coins)
  turn.tell({ type: 'duel-ended', opponent, outcome, practice, coins })
  if (hasWon) recordWin(turn, challenge)
  else if (!practice) turn.update({ losses: added(turn.game.losses, keyOf(opponent), 1) })
}

function recordWin(turn: Turn, { opponent, team }: Challenge): void {
  const { game, world } = turn
  const key = keyOf(opponent)
  turn.update({
    beaten: hasBeaten(game, opponent) ? game.beaten : [...game.beaten, key],
    losses: without(game.losses, key),
  })
  turn.count('duelsWon')
  for (const member of team.flatMap((id) => findOwned(game, id) ?? [])) {
    deepenBond(turn, withWinOver(member, opponent), BOND_FOR_A_WIN)
    finishTask(turn, world.named(member.name), 'win')
  }
  rulesFor(opponent).onWin?.(turn, opponent)
}

function withWinOver(member: OwnedMonster, opponent: Opponent): OwnedMonster {
  const winner = { ...member, wins: cappedSum(member.wins ?? 0, 1) }
  if (!isGuardianDuel(opponent)) return winner
  return { ...winner, honours: [...new Set([...(member.honours ?? []), honourOf(opponent)])] }
}

/** Giving up is no loss, so it tires nobody. */
function leave(turn: Turn, challenge: Challenge): undefined {
  const { opponent } = challenge
  turn.update({ activity: { type: 'roaming' } })
  turn.tell({ type: 'duel-left', opponent })
  if (isWon(challenge)) rulesFor(opponent).afterWin?.(turn, opponent)
}
