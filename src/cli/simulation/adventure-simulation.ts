import { worldOf } from '@game/adventure/world/world'
import type { RosterIndex } from '@game/roster/roster-index'
import { runAdventure, type Run } from './adventure-run'
import { carefulPlayer } from './careful-player'
import type { TrainerOptions } from './options'
import { leastGainAgainstRarest } from './preparation'
import { median, percent, rounded, shareOf, sum, table, type Simulation } from './report'
import { simplePlayer } from './simple-player'

const PLAYERS = { careful: carefulPlayer, simple: simplePlayer }

export function adventureSimulation(
  roster: RosterIndex,
  player: TrainerOptions['player'],
): Simulation {
  const runs: Run[] = []
  return {
    play: (seed) => void runs.push(runAdventure(roster, PLAYERS[player], seed)),
    report() {
      const figures = { rules: 'adventure', player, ...summarise(runs, roster) }
      return { figures, lines: describe(figures) }
    },
  }
}

function summarise(runs: readonly Run[], roster: RosterIndex) {
  const medianOf = (pick: (run: Run) => number): number => median(runs.map(pick))
  const medianShare = (pick: (run: Run) => number): number => rounded(medianOf(pick), 3)
  const sumOf = (pick: (run: Run) => number): number => sum(runs.map(pick))
  const lengths = runs.map((run) => run.encountersToFull)
  const gain = leastGainAgainstRarest(worldOf(roster))
  return {
    species: roster.monsters.length,
    runs: runs.length,
    completed: runs.filter(({ completed }) => completed).length,
    encountersToHalf: medianOf((run) => run.encountersToHalf),
    encountersToFull: median(lengths),
    fewestToFull: Math.min(...lengths),
    mostToFull: Math.max(...lengths),
    longestGap: Math.max(...runs.map((run) => run.longestGap)),
    encountersToGuardians: (runs[0]?.encountersToGuardians ?? []).map((_, position) =>
      median(runs.flatMap((run) => run.encountersToGuardians[position] ?? [])),
    ),
    duplicateShare: medianShare((run) => run.duplicateShare),
    lastQuarterDuplicateShare: medianShare((run) => run.lastQuarterDuplicateShare),
    planningShare: medianShare((run) => run.planningShare),
    newInViewShare: medianShare((run) => run.newInViewShare),
    sharedFirstHalf: sharedFirstHalf(runs, roster),
    duels: medianOf((run) => run.duels),
    duelsLost: medianOf((run) => run.duelsLost),
    duelsLostShare: rounded(
      sumOf((run) => run.duelsLost) /
        Math.max(
          sumOf((run) => run.duels),
          1,
        ),
      3,
    ),
    guardiansLostShares: (runs[0]?.lossesToGuardians ?? []).map((_, position) =>
      rounded(
        shareOf(runs, (run) => Boolean(run.lossesToGuardians[position])),
        3,
      ),
    ),
    evolutions: medianOf((run) => run.evolutions),
    estimatedHours: rounded(
      medianOf((run) => run.hours),
      1,
    ),
    coinsEarned: medianOf((run) => run.coinsEarned),
    coinsOnLooks: medianOf((run) => run.coinsOnLooks),
    leastCoinsShortAtEnding: Math.min(...runs.map((run) => run.coinsShortAtEnding)),
    leastGainAgainstRarity5: gain === null ? null : rounded(gain, 1),
  }
}

/** The share of their first half of the index that a run and the next have in common. */
function sharedFirstHalf(runs: readonly Run[], roster: RosterIndex): number | null {
  const halves = runs.map(({ game }) => game.caught.slice(0, Math.ceil(roster.monsters.length / 2)))
  const shares = halves.slice(1).map((half, at) => {
    const earlier = new Set(halves[at])
    return shareOf(half, (name) => earlier.has(name))
  })
  return shares.length > 0 ? rounded(median(shares), 3) : null
}

function describe(figures: ReturnType<typeof summarise> & { player: string }): string[] {
  return [
    `Adventure, ${figures.player} player, ${figures.species} species`,
    ...table([
      ['Runs completed', `${figures.completed} of ${figures.runs}`],
      ['Encounters to half the index (median)', figures.encountersToHalf],
      ['Encounters to the full index (median)', figures.encountersToFull],
      ['  fewest and most', `${figures.fewestToFull} to ${figures.mostToFull}`],
      ['Longest gap between new species (worst)', figures.longestGap],
      ['Guardians and finale caught at (medians)', figures.encountersToGuardians.join(', ')],
      ['Duplicates (median)', percent(figures.duplicateShare)],
      ['  in the last quarter', percent(figures.lastQuarterDuplicateShare)],
      ['Encounters in which a plan adds over 10 points', percent(figures.planningShare)],
      ['Encounters with somebody new in view', percent(figures.newInViewShare)],
      [
        'First half of the index shared by two runs',
        figures.sharedFirstHalf === null ? '-' : percent(figures.sharedFirstHalf),
      ],
      ['Duels (median)', figures.duels],
      ['  lost at the first try', figures.duelsLost],
      ['  the same, as a share of all runs’ duels', percent(figures.duelsLostShare)],
      ['  each guardian, and the finale', figures.guardiansLostShares.map(percent).join(', ')],
      ['Evolutions (median)', figures.evolutions],
      ['Hours, estimated (median)', figures.estimatedHours],
      ['Coins earned (median)', figures.coinsEarned],
      ['  spent on looks', figures.coinsOnLooks],
      ['Coins short of owning everything (least)', figures.leastCoinsShortAtEnding],
      ['Points gained by preparing for rarity 5 (least)', figures.leastGainAgainstRarity5 ?? '-'],
    ]),
  ]
}
