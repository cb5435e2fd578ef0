import { offerRefusal } from './effects'
import { hardshipsAt } from './ids'
import { DRAFT_PICKS, prizeAt } from './offers'
import { stopsAhead } from './run'
import { scoreOf } from './score'
import type { Run } from './state'
import type { Stop } from './trail'
import type { PhaseView, RunView, StopView } from './view-types'

export function viewRun(run: Run): RunView {
  const { setup, trail, path, pack, duels, ending } = run
  const reachable = new Set(ending ? [] : stopsAhead(run))
  for (const { leg, next } of reachable) {
    for (const stop of trail.legs[leg + 1] ?? []) if (next.includes(stop.lane)) reachable.add(stop)
  }
  return {
    ...setup,
    ...pack,
    hardships: hardshipsAt(setup.tier),
    region: trail.region,
    legs: trail.legs.map((leg) => leg.map((stop) => viewStop(run, stop, reachable))),
    path: path.map(({ lane }) => lane),
    phase: viewPhase(run),
    duels: duels.map(({ leg, kind, duel, result }) => ({ leg, kind, duel, result })),
    score: scoreOf(run),
    ending,
  }
}

function viewStop(run: Run, stop: Stop, reachable: ReadonlySet<Stop>): StopView {
  const place = { lane: stop.lane, next: stop.next, status: statusOf(run, stop, reachable) }
  switch (stop.kind) {
    case 'duel':
    case 'champion':
      return { ...place, kind: stop.kind, opponent: stop.opponent, prize: prizeAt(run, stop) }
    case 'guardian':
      return { ...place, kind: stop.kind, opponent: stop.opponent }
    case 'event':
      return { ...place, kind: stop.kind, event: stop.event }
    default:
      return { ...place, kind: stop.kind }
  }
}

function statusOf(
  { path, phase }: Run,
  stop: Stop,
  reachable: ReadonlySet<Stop>,
): StopView['status'] {
  if (path.includes(stop)) return stop === path.at(-1) ? 'here' : 'visited'
  if (!reachable.has(stop)) return 'missed'
  return phase.type === 'map' && stop.leg === path.length ? 'open' : 'ahead'
}

function viewPhase({ phase, pack }: Run): PhaseView {
  if (phase.type === 'duel') return { type: 'duel', duel: phase.duel, outcome: phase.outcome }
  if (!('offers' in phase)) return phase
  const offers = phase.offers.map((offer) => ({ ...offer, refusal: offerRefusal(pack, offer) }))
  switch (phase.type) {
    case 'draft':
      return { ...phase, picks: DRAFT_PICKS, offers }
    case 'reward':
      return { type: 'reward', acorns: phase.acorns, picksLeft: phase.picksLeft, offers }
    default:
      return { ...phase, offers }
  }
}
