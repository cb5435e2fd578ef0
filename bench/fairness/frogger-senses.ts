import { isRiver, WIDTH } from '../../src/game/arcade/frogger/board'
import { CYCLE, cycleStep, DANGER_AT, leftEndNear } from '../../src/game/arcade/frogger/lanes'
import type { FroggerState, Lane, Mover } from '../../src/game/arcade/frogger/state'
import type { Dice } from '../../src/game/lib/random'

/** How the bot errs. Each error is a standard deviation; a step is 1/60 s. */
export const HUMAN = {
  reactionSteps: 15,
  timingErrorSteps: 3,
  positionErrorCells: 0.15,
  speedErrorShare: 0.1,
} as const

/** The room that the bot tries to leave itself: some cells, and some steps of the lane's travel. */
const CAUTION = { cells: 0.5, steps: 6 } as const

export function normal(dice: Dice, deviation: number): number {
  const radius = Math.sqrt(-2 * Math.log(1 - dice.fraction()))
  return deviation * radius * Math.cos(2 * Math.PI * dice.fraction())
}

function estimateLane(lane: Lane, clock: number, dice: Dice): Lane {
  const speed = lane.speed * (1 + normal(dice, HUMAN.speedErrorShare))
  const misplacement = normal(dice, HUMAN.positionErrorCells)
  const movers = lane.movers.flatMap((mover): Mover[] => {
    const left = leftEndNear(lane, mover, clock, WIDTH / 2)
    if (left > WIDTH || left + mover.length < 0) return []
    const start = left + misplacement - speed * clock
    // Until it warns, a diver or a crocodile is taken for safe.
    const isCalm = cycleStep(mover, clock) < CYCLE.calm
    return [isCalm ? { kind: mover.kind, start, length: mover.length } : { ...mover, start }]
  })
  return { speed, loop: 4 * WIDTH, movers }
}

/** The field as one glance takes it in: only what is on screen, and none of it exactly. */
export function glance(state: FroggerState, dice: Dice): FroggerState {
  const lanes = state.lanes.map((lane) => lane && estimateLane(lane, state.clock, dice))
  return { ...state, lanes }
}

/** The lanes as a wary player thinks of them: longer vehicles, shorter floats, no last chances. */
export function withCaution({ lanes, clock }: FroggerState): FroggerState['lanes'] {
  return lanes.map((lane, row) => {
    if (!lane) return null
    const room = (CAUTION.cells + Math.abs(lane.speed) * CAUTION.steps) * (isRiver(row) ? -1 : 1)
    const movers = lane.movers.map(({ kind, start, length, cycleStart }) => ({
      kind,
      start: start - room,
      length: length + 2 * room,
      cycleStart: cycleStart === undefined ? undefined : DANGER_AT - clock,
    }))
    return { ...lane, movers }
  })
}
