import { duelFrom, withComputersMove } from '../duel/duel'
import type { DuelEvent } from '../duel/events'
import type { Move } from '../duel/moves'
import { healthOf, openingPosition, outcomeOf, startSide, type Position } from '../duel/position'
import { playRound } from '../duel/round'
import { TEAM_SIZE, type Team } from '../duel/team'
import type { TwistId } from '../duel/twists/twists'
import type { Transition } from '../lib/result'
import { prizeAt, rewardOffers } from './offers'
import type { Run } from './state'
import type { FoughtDuel, Opponent } from './view-types'

/** Every way to send in three of the team, the present order first. */
export function lineUpsOf(team: Team, size = TEAM_SIZE): number[][] {
  if (size === 0) return [[]]
  return lineUpsOf(team, size - 1).flatMap((start) =>
    [...team.keys()].filter((place) => !start.includes(place)).map((place) => [...start, place]),
  )
}

/** There is no cap in a run, and so no health for unspent ranks. */
function openingOf(team: Team, charms: readonly TwistId[], opponent: Opponent): Position {
  return openingPosition([
    startSide(team, { twists: charms, spare: 0 }),
    startSide(opponent.team, { twists: opponent.twists, spare: 0 }),
  ])
}

export function fight(run: Run, lineUp: readonly number[]): Run {
  const { phase, pack } = run
  if (phase.type !== 'line-up') return run
  const fielded = lineUp.flatMap((place) => pack.team[place] ?? [])
  const resting = pack.team.filter((_, place) => !lineUp.includes(place))
  const duel = duelFrom(openingOf(fielded, pack.charms, phase.opponent), phase.opponent.level)
  return {
    ...run,
    pack: { ...pack, team: [...fielded, ...resting] },
    phase: { type: 'duel', duel, position: duel.start, outcome: null },
  }
}

/** The move must be legal. */
export function move(run: Run, answer: Move): Transition<Run, DuelEvent> {
  const { phase } = run
  const shown = phase.type === 'duel' && phase.duel.moves.at(-1)
  if (!shown) return { state: run, events: [] }
  const { state: position, events } = playRound(phase.position, shown, answer)
  const duel = withComputersMove({ ...phase.duel, moves: [...phase.duel.moves, answer] }, position)
  const outcome = outcomeOf(position)
  const played: Run = { ...run, phase: { type: 'duel', duel, position, outcome } }
  const result = outcome === 'draw' ? 'drawn' : outcome === 0 ? 'won' : 'lost'
  return { state: outcome === null ? played : settle(played, result), events }
}

export const concede = (run: Run): Run => settle(run, 'conceded')

/** Leaves a duel that has been settled. */
export function afterDuel(run: Run): Run {
  const { pack, path, duels, ending } = run
  const stop = path.at(-1)
  if (ending) return { ...run, phase: { type: 'over' } }
  if (stop?.kind === 'guardian') {
    return { ...run, phase: { type: 'line-up', opponent: stop.opponent } }
  }
  if (!stop || !('recruits' in stop) || duels.at(-1)?.result !== 'won') {
    return { ...run, phase: { type: 'map' } }
  }
  const { acorns, picks, charms } = prizeAt(run, stop)
  const spoils = { recruits: stop.recruits, charms }
  const offers = rewardOffers(spoils, pack.team)
  return {
    ...run,
    pack: { ...pack, acorns: pack.acorns + acorns },
    phase: { type: 'reward', acorns, picksLeft: picks, spoils, offers },
  }
}

/** Only a win counts. Anything else costs a life. */
function settle(run: Run, result: FoughtDuel['result']): Run {
  const { phase, pack, path } = run
  const stop = path.at(-1)
  if (phase.type !== 'duel' || !stop || !('opponent' in stop)) return run
  const health = healthOf(phase.position.sides[0])
  const lives = pack.lives - Number(result !== 'won')
  const isCleared = result === 'won' && stop.kind === 'guardian'
  return {
    ...run,
    pack: { ...pack, lives },
    duels: [...run.duels, { leg: stop.leg, kind: stop.kind, duel: phase.duel, result, health }],
    ending: isCleared ? 'cleared' : lives === 0 ? 'beaten' : null,
  }
}
