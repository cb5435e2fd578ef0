import { SEEDS, TOP_TIER } from '../gauntlet/ids'
import { actionsOf, endRun, playChoice, startRun } from '../gauntlet/run'
import { scoreOf } from '../gauntlet/score'
import type { Run } from '../gauntlet/state'
import type { Setup } from '../gauntlet/view-types'
import type { RosterIndex } from '../roster/roster-index'
import { pack, unpack, type Field, type FieldReader } from './digits'

const STEPS = 2 ** 11
const SCORES = 2 ** 15

export const setupFields = ({ seed, tier }: Setup): Field[] => [
  { choice: seed, among: SEEDS },
  { choice: tier - 1, among: TOP_TIER },
]

export const readSetup = (read: FieldReader): Setup => ({
  seed: read(SEEDS),
  tier: read(TOP_TIER) + 1,
})

export const runFields = (run: Run): Field[] => [
  ...setupFields(run.setup),
  ...stepFields(run),
  { choice: scoreOf(run).total, among: SCORES },
]

/** A run whose steps stop short was given up. */
export const readRun = (read: FieldReader, roster: RosterIndex): Run =>
  endRun(readSteps(read, startRun(readSetup(read), roster)))

/** A run's steps, as a save holds them. */
export const packChoices = (run: Run): string => pack(stepFields(run))

/** Undefined unless these are the choices of a run. */
export function replayChoices(setup: Setup, choices: string, roster: RosterIndex): Run | undefined {
  const run = readSteps(unpack(choices), startRun(setup, roster))
  return packChoices(run) === choices ? run : undefined
}

const stepFields = ({ steps }: Run): Field[] => [{ choice: steps.length, among: STEPS }, ...steps]

function readSteps(read: FieldReader, start: Run): Run {
  let run = start
  for (let left = read(STEPS); left > 0 && !run.ending; left--) {
    run = playChoice(run, read(actionsOf(run).length))?.state ?? run
  }
  return run
}
