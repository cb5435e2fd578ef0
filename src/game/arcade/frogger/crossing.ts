import { clamp } from '../../lib/clamp'
import type { Step } from '../rules'
import { BANK_ROW, isRiver, PAD_ROW, padAt, STEPS_PER_SECOND, WIDTH } from './board'
import { moveFrog, takeOff } from './frog'
import { beginBreak } from './phases'
import type { CauseOfDeath, Direction, FroggerEvent, FroggerState } from './state'
import { floatAt, isInJaws, meetsMover } from './lanes'
import { isLyingInWait } from './visitors'

const POINTS = { row: 10, pad: 50, halfSecond: 10, fly: 200, level: 1000 } as const
export const LOW_SECONDS = 5

/** Each part of a step returns the new state and adds to the step's events. */
type Events = FroggerEvent[]

function obey(state: FroggerState, inputs: readonly Direction[], events: Events): FroggerState {
  const [direction, following = null] = state.buffered ? [state.buffered, ...inputs] : inputs
  if (!direction) return state
  if (state.frog.hop) return { ...state, buffered: direction }
  const frog = takeOff(state, state.frog, direction)
  if (frog.hop) events.push({ type: 'hop', direction, x: frog.x, y: frog.y })
  return { ...state, frog, buffered: following }
}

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

function die(state: FroggerState, cause: CauseOfDeath, events: Events): FroggerState {
  const frog = { ...state.frog, x: clamp(state.frog.x, 0, WIDTH), hop: null }
  events.push({ type: 'died', cause, x: frog.x, y: frog.y })
  return beginBreak({ ...state, frog, lives: state.lives - 1 }, 'died')
}

function fillPad(state: FroggerState, events: Events): FroggerState {
  const pad = padAt(state.frog.x)
  const pads = state.pads.with(pad, true)
  const isCleared = pads.every(Boolean)
  const met = state.visitor?.pad === pad ? state.visitor : null
  const halfSeconds = Math.floor((2 * state.stepsLeft) / STEPS_PER_SECOND)

  const awards: Extract<FroggerEvent, { points: number }>[] = [
    { type: 'pad', pad, points: POINTS.pad + halfSeconds * POINTS.halfSecond },
  ]
  if (met?.kind === 'fly') awards.push({ type: 'fly', pad, points: POINTS.fly })
  if (isCleared) awards.push({ type: 'level', level: state.level, points: POINTS.level })
  events.push(...awards)

  const score = awards.reduce((total, { points }) => total + points, state.score)
  const visitor = met ? null : state.visitor
  return beginBreak({ ...state, pads, score, visitor }, isCleared ? 'cleared' : 'home')
}

function land(state: FroggerState, events: Events): FroggerState {
  const { x, y } = state.frog
  const points = y > state.furthestRow ? POINTS.row : 0
  events.push({ type: 'land', x, y, points })
  return { ...state, furthestRow: Math.max(y, state.furthestRow), score: state.score + points }
}

function settle(before: FroggerState, state: FroggerState, events: Events): FroggerState {
  const cause = hazardTo(state, before.frog.x)
  if (cause) return die(state, cause, events)
  if (state.frog.y === PAD_ROW) return fillPad(state, events)
  if (state.stepsLeft === 0) return die(state, 'time', events)

  const secondsLeft = state.stepsLeft / STEPS_PER_SECOND
  if (secondsLeft <= LOW_SECONDS && Number.isInteger(secondsLeft)) {
    events.push({ type: 'time-low', secondsLeft })
  }
  return before.frog.hop && !state.frog.hop ? land(state, events) : state
}

/** One step with a frog in play. The frog and the lanes move together, and are then judged. */
export function stepCrossing(
  state: FroggerState,
  inputs: readonly Direction[],
): Step<FroggerState, FroggerEvent> {
  const events: Events = []
  const steered = obey(state, inputs, events)
  const moved = {
    ...steered,
    clock: state.clock + 1,
    stepsLeft: state.stepsLeft - 1,
    frog: moveFrog(state.lanes, steered.frog),
  }
  return { state: settle(steered, moved, events), events }
}
