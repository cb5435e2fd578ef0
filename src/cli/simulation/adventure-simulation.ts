import { worldOf } from '@game/adventure/world/world'
import type { RosterIndex } from '@game/roster/roster-index'
import { runAdventure, type Run } from './adventure-run'
import { carefulPlayer } from './careful-player'
import type { TrainerOptions } from './options'
import { leastGainAgainstRarest } from './preparation'
import { median, rounded, table, type Simulation } from './report'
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
    evolutions: medianOf((run) => run.evolutions),
    estimatedHours: rounded(
      medianOf((run) => run.hours),
      1,
    ),
    coinsEarned: medianOf((run) => run.coinsEarned),
    leastCoinsShortAtEnding: Math.min(...runs.map((run) => run.coinsShortAtEnding)),
    leastGainAgainstRarity5: gain === null ? null : rounded(gain, 1),
  }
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
      ['Evolutions (median)', figures.evolutions],
      ['Hours, estimated (median)', figures.estimatedHours],
      ['Coins earned (median)', figures.coinsEarned],
      ['Coins short of owning everything (least)', figures.leastCoinsShortAtEnding],
      ['Points gained by preparing for rarity 5 (least)', figures.leastGainAgainstRarity5 ?? '-'],
    ]),
  ]
}
