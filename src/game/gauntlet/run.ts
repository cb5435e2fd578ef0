import type { DuelEvent } from '../duel/events'
import { legalMoves, refusalOf } from '../duel/position'
import { memoise } from '../lib/memoise'
import { ok, refuse, type Result, type Transition } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import type { RunAction, RunRefusal } from './actions'
import { offerRefusal, packAfter } from './effects'
import { afterDuel, concede, fight, lineUpsOf, move } from './fighting'
import { DRAFT_PICKS, draftOffers, haltOffers, rewardOffers, spoilsAfter } from './offers'
import type { Phase, Run } from './state'
import { layTrail, type Stop } from './trail'
import { livesAt } from './tuning'
import type { Offer, Setup } from './view-types'

export function startRun({ seed, tier }: Setup, roster: RosterIndex): Run {
  const setup = { seed, tier }
  const lives = livesAt(tier)
  const pack = { team: [], charms: [], acorns: 0, lives, mostLives: lives }
  const trail = layTrail(setup, roster)
  const phase = { type: 'draft', pick: 1, offers: draftOffers({ setup, roster, pack }, 1) } as const
  return { setup, roster, trail, steps: [], path: [], pack, phase, duels: [], ending: null }
}

/** The stops to which the player can go next. */
export function stopsAhead({ trail, path }: Run): readonly Stop[] {
  const here = path.at(-1)
  return (trail.legs[path.length] ?? []).filter(({ lane }) => here?.next.includes(lane) ?? true)
}

/** All that the player can do. Stored steps are places in this list, so its order is a rule. */
export const actionsOf = memoise((run: Run): readonly RunAction[] => {
  const { phase, pack } = run
  if ('offers' in phase) {
    return phase.offers.flatMap((each, offer) =>
      offerRefusal(pack, each) ? [] : { type: 'take', offer },
    )
  }
  switch (phase.type) {
    case 'map':
      return stopsAhead(run).map(({ lane }) => ({ type: 'go', lane }))
    case 'line-up':
      return lineUpsOf(pack.team).map((lineUp) => ({ type: 'fight', lineUp }))
    case 'duel': {
      if (phase.outcome !== null) return [{ type: 'continue' }]
      const moves = legalMoves(phase.position.sides[0])
      return [...moves.map((move) => ({ type: 'move', move }) as const), { type: 'concede' }]
    }
    case 'over':
      return []
  }
})

export function playRun(
  run: Run,
  action: RunAction,
): Result<Transition<Run, DuelEvent>, RunRefusal> {
  const choice = actionsOf(run).findIndex((each) => keyOf(each) === keyOf(action))
  const played = playChoice(run, choice)
  return played ? ok(played) : refuse(refusalFor(run, action))
}

/** Undefined unless the run has an action in that place. */
export function playChoice(run: Run, choice: number): Transition<Run, DuelEvent> | undefined {
  const actions = actionsOf(run)
  const action = actions[choice]
  // Leaving the last duel is no part of the run, so its code is the same before and after.
  const steps = run.ending ? run.steps : [...run.steps, { choice, among: actions.length }]
  return action && act({ ...run, steps }, action)
}

/** Puts an end to the run where it stands. One that has an ending keeps it. */
export const endRun = (run: Run): Run => ({
  ...run,
  phase: { type: 'over' },
  ending: run.ending ?? 'given-up',
})

function act(run: Run, action: RunAction): Transition<Run, DuelEvent> {
  const quietly = (state: Run) => ({ state, events: [] })
  switch (action.type) {
    case 'take':
      return quietly(take(run, action.offer))
    case 'go':
      return quietly(go(run, action.lane))
    case 'fight':
      return quietly(fight(run, action.lineUp))
    case 'move':
      return move(run, action.move)
    case 'concede':
      return quietly(afterDuel(concede(run)))
    case 'continue':
      return quietly(afterDuel(run))
  }
}

function go(run: Run, lane: number): Run {
  const stop = stopsAhead(run).find((each) => each.lane === lane)
  if (!stop) return run
  const path = [...run.path, stop]
  if ('opponent' in stop) {
    return { ...run, path, phase: { type: 'line-up', opponent: stop.opponent } }
  }
  const offers = haltOffers(run, stop)
  const phase: Phase =
    stop.kind === 'event'
      ? { type: stop.kind, event: stop.event, offers }
      : { type: stop.kind, offers }
  return { ...run, path, phase }
}

function take(run: Run, place: number): Run {
  const offer = offerAt(run, place)
  if (!offer) return run
  const taken = { ...run, pack: packAfter(run.pack, offer) }
  return { ...taken, phase: offer.deed === 'leave' ? { type: 'map' } : phaseAfter(taken, offer) }
}

function phaseAfter(run: Run, taken: Offer): Phase {
  const { phase, pack } = run
  if (phase.type === 'draft' && phase.pick < DRAFT_PICKS) {
    return { type: 'draft', pick: phase.pick + 1, offers: draftOffers(run, phase.pick + 1) }
  }
  if (phase.type === 'reward' && phase.picksLeft > 1) {
    const spoils = spoilsAfter(phase.spoils, taken)
    const offers = rewardOffers(spoils, pack.team)
    return { ...phase, picksLeft: phase.picksLeft - 1, spoils, offers }
  }
  if (phase.type === 'pedlar') {
    return { ...phase, offers: phase.offers.filter((offer) => offer !== taken) }
  }
  return { type: 'map' }
}

const offerAt = ({ phase }: Run, place: number): Offer | undefined =>
  'offers' in phase ? phase.offers[place] : undefined

function refusalFor(run: Run, action: RunAction): RunRefusal {
  const { phase, pack } = run
  const offer = action.type === 'take' && offerAt(run, action.offer)
  const lack = offer && offerRefusal(pack, offer)
  if (lack) return { code: `gauntlet-${lack}` }
  if (action.type !== 'move' || phase.type !== 'duel') return { code: 'gauntlet-moved-on' }
  const reason = phase.outcome === null && refusalOf(phase.position.sides[0], action.move)
  return reason ? { code: 'duel-illegal-move', reason } : { code: 'duel-over' }
}

const keyOf = ({ type, ...rest }: RunAction): string => [type, ...Object.values(rest)].join()
