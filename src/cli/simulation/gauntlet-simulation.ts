import type { Level } from '@game/duel/players'
import { TEAM_SIZE } from '@game/duel/team'
import { CHARM_IDS, type CharmId } from '@game/duel/twists/charms'
import { REGIONS } from '@game/gauntlet/ids'
import { startRun } from '@game/gauntlet/run'
import { scoreOf, winsOf } from '@game/gauntlet/score'
import type { Run } from '@game/gauntlet/state'
import type { RosterIndex } from '@game/roster/roster-index'
import { playThrough, stepOn } from './gauntlet-player'
import type { GauntletOptions } from './options'
import { median, percent, rounded, sum, table, type Simulation } from './report'

/** Whether one seed was cleared with a charm, and without it. */
interface Trial {
  readonly charm: CharmId
  readonly with: boolean
  readonly without: boolean
}

const isCleared = ({ ending }: Run): boolean => ending === 'cleared'

const rateOf = (results: readonly boolean[]): number | null =>
  results.length > 0 ? rounded(results.filter(Boolean).length / results.length, 4) : null

export function gauntletSimulation(roster: RosterIndex, options: GauntletOptions): Simulation {
  const { player, tier, charmRuns } = options
  const runs: Figures[] = []
  const trials: Trial[] = []
  return {
    play(seed) {
      const start = startRun({ seed, tier }, roster)
      if (runs.push(figuresOf(playThrough(start, player))) <= charmRuns) {
        trials.push(...trialsOf(start, player))
      }
    },
    report: () => reportOn(runs, trials, options),
  }
}

/**
 * Plays a seed with each charm as the draft's pick, and again with no pick and never that charm.
 * Counting the runs that happened to take a charm would flatter it, since long runs take the most.
 */
function trialsOf(start: Run, player: Level): Trial[] {
  let drafting = start
  while (drafting.pack.team.length < TEAM_SIZE) drafting = stepOn(drafting, player)
  const bare: Run = { ...drafting, phase: { type: 'map' } }
  const plain = playThrough(bare, player)
  return CHARM_IDS.map((charm) => ({
    charm,
    with: isCleared(playThrough({ ...bare, pack: { ...bare.pack, charms: [charm] } }, player)),
    without: isCleared(hasHeld(plain, charm) ? playThrough(bare, player, charm) : plain),
  }))
}

const hasHeld = ({ duels }: Run, charm: CharmId): boolean =>
  duels.some(({ duel }) => duel.start.sides[0].twists.includes(charm))

type Figures = ReturnType<typeof figuresOf>

const figuresOf = (run: Run) => ({
  isCleared: isCleared(run),
  region: run.trail.region,
  duels: run.duels.length,
  wins: winsOf(run).length,
  rounds: run.duels.map(({ duel }) => duel.moves.length / 2),
  charms: run.pack.charms.length,
  score: scoreOf(run).total,
})

function reportOn(runs: readonly Figures[], trials: readonly Trial[], options: GauntletOptions) {
  const { rules, player, tier } = options
  const byCharm = (arm: 'with' | 'without') =>
    Object.fromEntries(
      CHARM_IDS.map((id) => [
        id,
        rateOf(trials.filter(({ charm }) => charm === id).map((trial) => trial[arm])),
      ]),
    )
  const clearRateOf = (some: readonly Figures[]) => rateOf(some.map((run) => run.isCleared))
  const figures = {
    ...{ rules, player, tier },
    runs: runs.length,
    clearRate: clearRateOf(runs),
    medianDuels: median(runs.map(({ duels }) => duels)),
    medianWins: median(runs.map(({ wins }) => wins)),
    medianRounds: median(runs.map(({ rounds }) => sum(rounds))),
    mostRoundsInADuel: runs.reduce((most, { rounds }) => Math.max(most, ...rounds), 0),
    medianCharms: median(runs.map(({ charms }) => charms)),
    medianScore: median(runs.map(({ score }) => score)),
    clearRateByGuardian: Object.fromEntries(
      REGIONS.map((id) => [id, clearRateOf(runs.filter(({ region }) => region === id))]),
    ),
    charmRuns: trials.length / CHARM_IDS.length,
    clearRateByCharm: byCharm('with'),
    clearRateWithoutCharm: byCharm('without'),
  }
  const shown = (rate: number | null | undefined): string =>
    typeof rate === 'number' ? percent(rate) : '-'
  const charmRows = CHARM_IDS.map((id) => [
    id,
    shown(figures.clearRateByCharm[id]),
    shown(figures.clearRateWithoutCharm[id]),
  ])
  const lines = [
    `The Gauntlet, ${player} player, tier ${tier}`,
    ...table([
      ['Runs', figures.runs],
      ['Cleared', shown(figures.clearRate)],
      ['Duels, median', figures.medianDuels],
      ['Wins, median', figures.medianWins],
      ['Rounds in a run, median', figures.medianRounds],
      ['Rounds in a duel, most', figures.mostRoundsInADuel],
      ['Charms, median', figures.medianCharms],
      ['Score, median', figures.medianScore],
      ...REGIONS.map((id) => [`Cleared, ${id}`, shown(figures.clearRateByGuardian[id])]),
    ]),
    ...(trials.length > 0
      ? ['', ...table([[`Cleared, of ${figures.charmRuns}`, 'With', 'Without'], ...charmRows])]
      : []),
  ]
  return { figures, lines }
}
