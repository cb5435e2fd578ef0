import { BANK_ROW, isRiver, PAD_ROW, padAt, WIDTH } from './board'
import { floatAt, isInJaws, meetsMover } from './lanes'
import type { CauseOfDeath, FroggerState } from './state'
import { isLyingInWait } from './visitors'

type Surroundings = Pick<FroggerState, 'frog' | 'lanes' | 'clock' | 'pads' | 'visitor'>

function hazardAtPads({ frog, pads, visitor, clock }: Surroundings): CauseOfDeath | null {
  const pad = padAt(frog.x)
  if (pad < 0) return 'bank'
  if (pads[pad]) return 'taken-pad'
  return isLyingInWait(visitor, pad, clock) ? 'crocodile' : null
}

/** What kills the frog, which has come from `fromX` in this step. */
export function hazardTo(surroundings: Surroundings, fromX: number): CauseOfDeath | null {
  const { frog, clock } = surroundings
  if (frog.x < 0 || frog.x > WIDTH) return 'edge'
  if (frog.y === PAD_ROW) return hazardAtPads(surroundings)

  // In mid-hop the frog is in the nearer row.
  const row = Math.round(frog.y)
  const lane = surroundings.lanes[row]
  if (!lane) return null
  if (!isRiver(row)) {
    if (!meetsMover(lane, clock, fromX, frog.x)) return null
    return row === BANK_ROW ? 'snake' : 'vehicle'
  }
  if (frog.hop) return null
  const float = floatAt(lane, clock, frog.x)
  if (!float) return 'water'
  return isInJaws(lane, float, clock, frog.x) ? 'crocodile' : null
}
