import { runCode, seedCode } from '../codes/codes'
import { CHARM_IDS } from '../duel/twists/charms'
import type { RosterIndex } from '../roster/roster-index'
import { HARDSHIPS } from './ids'
import { bestOf, isPlayable, openTierOf } from './records'
import type { Gauntlet, PastRun } from './schema'
import { dailySeed, dateOf } from './seeds'
import type { Run } from './state'
import { viewRun } from './view'
import type { GauntletView, PresentRun, ReplayedRun, RunSummary } from './view-types'

/** `run` is the present run, if there is one that can be played. */
export function viewGauntlet(
  gauntlet: Gauntlet,
  run: Run | undefined,
  roster: RosterIndex,
  today: string,
): GauntletView {
  const { present, history, tiersCleared } = gauntlet
  const todays = history.filter(({ seed }) => seed === dailySeed(today))
  return {
    present: run ? viewPresent(gauntlet, run) : null,
    hasUnplayableRun: !run && present !== null && present.number !== history[0]?.number,
    openTier: openTierOf(gauntlet),
    tiers: HARDSHIPS.map((_, below) => ({
      best: bestOf(history.filter(({ tier }) => tier === below + 1))?.score ?? null,
      cleared: below < tiersCleared,
    })),
    daily: {
      date: today,
      isTried: todays.length > 0 || present?.seed === dailySeed(today),
      firstScore: todays.find(({ firstTry }) => firstTry)?.score ?? null,
      bestScore: bestOf(todays)?.score ?? null,
    },
    history: history.map((past) => summaryOf(past, roster)),
  }
}

export const viewReplayed = (run: Run): ReplayedRun => ({
  run: viewRun(run),
  code: runCode(run),
  seedCode: seedCode(run.setup, run.roster),
})

function viewPresent({ present, history }: Gauntlet, run: Run): PresentRun {
  const past = history.find(({ number }) => number === present?.number)
  return {
    run: viewRun(run),
    daily: dateOf(run.setup.seed),
    firstTry: present?.firstTry ?? false,
    seedCode: seedCode(run.setup, run.roster),
    finish: past
      ? {
          summary: summaryOf(past, run.roster),
          code: runCode(run),
          isBest: past === bestOf(history.filter(({ tier }) => tier === past.tier)),
          openedTier: present?.openedTier ?? null,
        }
      : null,
  }
}

function summaryOf(past: PastRun, roster: RosterIndex): RunSummary {
  const { number, seed, tier, endedOn, firstTry, ending, score, wins, coins } = past
  return {
    ...{ number, seed, tier, endedOn, firstTry, ending, score, wins, coins },
    daily: dateOf(seed),
    team: past.team.filter((name) => roster.has(name)),
    charms: past.charms.flatMap((id) => CHARM_IDS.find((charm) => charm === id) ?? []),
    replays: isPlayable(past),
  }
}
