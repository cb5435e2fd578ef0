import type { RosterIndex } from '@game/roster/roster-index'
import { resolve } from 'node:path'
import { adventureSimulation } from './adventure-simulation'
import { classicSimulation } from './classic-simulation'
import { duelSimulation } from './duel-simulation'
import { gauntletSimulation } from './gauntlet-simulation'
import { loadRoster } from './load-roster'
import { readOptions, USAGE, type Options } from './options'
import type { Simulation } from './report'

const BAR_WIDTH = 30
const CLEAR_LINE = '\r\u001B[K'

interface Stream {
  write(text: string): unknown
  readonly isTTY?: boolean
}

interface Terminal {
  readonly stdout: Stream
  readonly stderr: Stream
  /** The folder in which the command was typed. */
  readonly folder: string
}

/** Runs the command, and gives its exit code. */
export async function simulate(
  args: readonly string[],
  { stdout, stderr, folder }: Terminal,
): Promise<number> {
  const options = readOptions(args)
  if (!options.ok) {
    stderr.write(`${options.error}\nRun with --help to see the options.\n`)
    return 2
  }
  const { runs, seed, json, help, roster: file } = options.value
  if (help) {
    stdout.write(`${USAGE}\n`)
    return 0
  }
  const roster = await loadRoster(file === undefined ? undefined : resolve(folder, file))
  if (!roster.ok) {
    stderr.write(`${roster.error}\n`)
    return 1
  }

  const simulation = simulationOf(options.value, roster.value)
  for (let run = 0; run < runs; run++) {
    if (stderr.isTTY) stderr.write(CLEAR_LINE + progressBar(run, runs))
    simulation.play(seed + run)
  }
  if (stderr.isTTY) stderr.write(CLEAR_LINE)
  const { figures, lines } = simulation.report()
  stdout.write(`${json ? JSON.stringify(figures, null, 2) : lines.join('\n')}\n`)
  return 0
}

function simulationOf(options: Options, roster: RosterIndex): Simulation {
  switch (options.rules) {
    case 'adventure':
      return adventureSimulation(roster, options.player)
    case 'classic':
      return classicSimulation(roster)
    case 'duel':
      return duelSimulation(roster, options)
    case 'gauntlet':
      return gauntletSimulation(roster, options)
  }
}

function progressBar(done: number, total: number): string {
  const filled = '#'.repeat(Math.round((BAR_WIDTH * done) / total))
  return `[${filled.padEnd(BAR_WIDTH, '.')}] ${done} of ${total}`
}
