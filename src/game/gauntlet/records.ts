import { CODE_RULES } from '../codes/envelope'
import { packChoices, replayChoices } from '../codes/run-fields'
import type { RosterIndex } from '../roster/roster-index'
import { SEEDS, TOP_TIER } from './ids'
import { endRun } from './run'
import type { Gauntlet, PastRun, StoredRun } from './schema'
import { coinsFor, scoreOf, winsOf } from './score'
import { dailySeed } from './seeds'
import type { Run } from './state'

/** The whole history is written at every action of every mode. */
export const MOST_RUNS_KEPT = 200

export const NEW_GAUNTLET: Gauntlet = { tiersCleared: 0, present: null, history: [] }

export interface Circumstances {
  /** YYYY-MM-DD. */
  readonly today: string
  readonly paysCoins: boolean
}

export const openTierOf = ({ tiersCleared }: Gauntlet): number =>
  Math.min(TOP_TIER, tiersCleared + 1)

export const isPlayable = ({ rules, seed, tier }: StoredRun): boolean =>
  rules === CODE_RULES && seed < SEEDS && tier >= 1 && tier <= TOP_TIER

/** Undefined for a run that these rules can't play. */
export function resume(stored: StoredRun, isOver: boolean, roster: RosterIndex): Run | undefined {
  const run = isPlayable(stored) ? replayChoices(stored, stored.choices, roster) : undefined
  return run && isOver ? endRun(run) : run
}

/** The highest score. Of equals, it is the earliest. */
export const bestOf = (runs: readonly PastRun[]): PastRun | undefined =>
  runs.reduce<PastRun | undefined>(
    (best, run) => (run.score > 0 && run.score >= (best?.score ?? 0) ? run : best),
    undefined,
  )

export function withNewRun(gauntlet: Gauntlet, run: Run, today: string): Gauntlet {
  const { history } = gauntlet
  const { setup } = run
  const present = {
    number: (history[0]?.number ?? 0) + 1,
    rules: CODE_RULES,
    ...setup,
    choices: packChoices(run),
    firstTry: setup.seed === dailySeed(today) && !history.some(({ seed }) => seed === setup.seed),
    isOver: false,
    openedTier: null,
  }
  return { ...gauntlet, present }
}

/** Stores the present run as it now stands. The step that ends it is the only one with coins. */
export function withRun(
  gauntlet: Gauntlet,
  run: Run,
  { today, paysCoins }: Circumstances,
): { readonly gauntlet: Gauntlet; readonly coins: number } {
  const { present: before, history, tiersCleared } = gauntlet
  if (!before) return { gauntlet, coins: 0 }
  const choices = packChoices(run)
  const present = { ...before, choices, isOver: run.phase.type === 'over' }
  const { number, rules, seed, tier, firstTry } = present
  if (!run.ending || history[0]?.number === number) {
    return { gauntlet: { ...gauntlet, present }, coins: 0 }
  }

  const past: PastRun = {
    ...{ number, rules, seed, tier, choices, firstTry },
    endedOn: today,
    ending: run.ending,
    score: scoreOf(run).total,
    wins: winsOf(run).length,
    team: run.pack.team.map(({ name }) => name),
    charms: run.pack.charms,
    coins: paysCoins ? coinsFor(run) : 0,
  }
  // A friend's code can be at any tier, but only the next one in order counts as cleared.
  const advances = run.ending === 'cleared' && tier === tiersCleared + 1
  return {
    gauntlet: {
      tiersCleared: tiersCleared + Number(advances),
      present: { ...present, openedTier: advances && tier < TOP_TIER ? tier + 1 : null },
      history: trimmed([past, ...history]),
    },
    coins: past.coins,
  }
}

/** A run with no win makes room first, and then the oldest. A tier's best always stays. */
function trimmed(history: readonly PastRun[]): readonly PastRun[] {
  if (history.length <= MOST_RUNS_KEPT) return history
  const spare = history
    .slice(1)
    .filter((run) => run !== bestOf(history.filter(({ tier }) => tier === run.tier)))
  const leaving = spare.findLast(({ wins, firstTry }) => wins === 0 && !firstTry) ?? spare.at(-1)
  return history.filter((run) => run !== leaving)
}
