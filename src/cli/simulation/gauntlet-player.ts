import { edgeOf, type Card } from '@game/duel/cards'
import { PLAYERS, type Level } from '@game/duel/players'
import { TEAM_SIZE, type Team } from '@game/duel/team'
import type { CharmId } from '@game/duel/twists/charms'
import type { RunAction } from '@game/gauntlet/actions'
import { packAfter, type Pack } from '@game/gauntlet/effects'
import { actionsOf, playChoice, stopsAhead } from '@game/gauntlet/run'
import type { Run } from '@game/gauntlet/state'
import type { Stop } from '@game/gauntlet/trail'
import { LEGS } from '@game/gauntlet/tuning'

/** In points of health. Every charm is worth the same, so the first on offer is the one taken. */
const WORTH = { power: 3.5, reserve: 0.3, edge: 3, charm: 10, life: 14, acorn: 0.9, champion: 12 }

/**
 * Plays a run to its ending. The level decides its moves in duels. Between them, every level
 * follows the same rules of thumb. It never takes the `shunned` charm.
 */
export function playThrough(start: Run, level: Level, shunned?: CharmId): Run {
  let run = start
  while (!run.ending) run = stepOn(run, level, shunned)
  return run
}

export function stepOn(run: Run, level: Level, shunned?: CharmId): Run {
  const played = playChoice(run, choiceIn(run, level, shunned))
  if (!played) throw new RangeError('The player chose an action that the run does not have.')
  return played.state
}

function choiceIn(run: Run, level: Level, shunned?: CharmId): number {
  const { phase, duels } = run
  const actions = actionsOf(run)
  if (phase.type === 'duel') {
    if (phase.outcome !== null) return 0
    const move = PLAYERS[level](phase.position, phase.duel.moves.at(-1) ?? null)
    return actions.findIndex((action) => action.type === 'move' && action.move === move)
  }
  const ranked = actions
    .map((action, choice) => ({ choice, worth: worthOfAction(run, action, shunned) }))
    .sort((a, b) => b.worth - a.worth)
  // The same line-up would lose to the guardian in the same way.
  const tries = duels.filter(({ kind }) => kind === 'guardian').length
  return ranked[2 * tries]?.choice ?? 0
}

function worthOfAction(run: Run, action: RunAction, shunned?: CharmId): number {
  const { phase, pack, path } = run
  if (action.type === 'go') {
    const stop = stopsAhead(run).find(({ lane }) => lane === action.lane)
    return stop ? worthOfStop(stop, pack) : 0
  }
  if (action.type === 'fight' && phase.type === 'line-up') {
    const team = action.lineUp.flatMap((place) => pack.team[place] ?? [])
    const { team: foes } = phase.opponent
    return strengthOf(team) + edgesOf(team, foes) + edgesOf(team.slice(0, 1), foes.slice(0, 1))
  }
  const offer = action.type === 'take' && 'offers' in phase && phase.offers[action.offer]
  if (!offer) return 0
  const after = packAfter(pack, offer)
  if (shunned && after.charms.includes(shunned)) return -Infinity
  return worthOfPack(after, path.length <= LEGS.lastIndexOf('halt'))
}

function worthOfPack({ team, charms, lives, acorns }: Pack, canStillSpend: boolean): number {
  const best = team.toSorted((a, b) => worthOfCard(b) - worthOfCard(a))
  return (
    strengthOf(best.slice(0, TEAM_SIZE)) +
    strengthOf(best.slice(TEAM_SIZE)) * WORTH.reserve +
    new Set(team.map(({ type }) => type)).size +
    charms.length * WORTH.charm +
    lives * WORTH.life +
    (canStillSpend ? acorns * WORTH.acorn : 0)
  )
}

function worthOfStop(stop: Stop, { team, lives, mostLives, acorns }: Pack): number {
  switch (stop.kind) {
    case 'camp':
      return lives < mostLives ? WORTH.life : WORTH.charm
    case 'pedlar':
      return acorns
    case 'tutor':
    case 'event':
      return WORTH.charm
    default: {
      const foes = stop.opponent.team
      // A champion's second pick is worth the risk only to a player with lives to spare.
      const extra = stop.kind === 'champion' && lives === mostLives ? WORTH.champion : 0
      return edgesOf(team, foes) - strengthOf(foes) + extra
    }
  }
}

const worthOfCard = ({ health, power }: Card): number => health + power * WORTH.power

const strengthOf = (team: Team): number => team.reduce((sum, card) => sum + worthOfCard(card), 0)

function edgesOf(team: Team, foes: Team): number {
  let edges = 0
  for (const card of team) for (const foe of foes) edges += edgeOf(card, foe) - edgeOf(foe, card)
  return edges * WORTH.edge
}
