import { SEEDS, TOP_TIER } from '../gauntlet/ids'
import { actionsOf, endRun, playChoice, startRun } from '../gauntlet/run'
import { scoreOf } from '../gauntlet/score'
import type { Run } from '../gauntlet/state'
import type { Setup } from '../gauntlet/view-types'
import type { RosterIndex } from '../roster/roster-index'
import type { Field, FieldReader } from './digits'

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
  { choice: run.steps.length, among: STEPS },
  ...run.steps,
  { choice: scoreOf(run).total, among: SCORES },
]

/** A run whose steps stop short was given up. */
export function readRun(read: FieldReader, roster: RosterIndex): Run {
  let run = startRun(readSetup(read), roster)
  for (let left = read(STEPS); left > 0 && !run.ending; left--) {
    run = playChoice(run, read(actionsOf(run).length))?.state ?? run
  }
  return endRun(run)
}
