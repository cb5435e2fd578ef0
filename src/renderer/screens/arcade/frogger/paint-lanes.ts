import { WIDTH } from '@game/arcade/frogger/board'
import { CYCLE, CYCLE_STEPS, cycleStep, DANGER_AT, leftEndNear } from '@game/arcade/frogger/lanes'
import { LOG_LENGTHS } from '@game/arcade/frogger/levels'
import type { Mover, VehicleKind } from '@game/arcade/frogger/state'
import { arch, jitter, span } from '@renderer/ui/motion/easing'
import { ART_SCALE } from './art/drawing'
import { GROUND, MODELS, WHEEL_RADIUS } from './art/vehicles'
import { rowY } from './layout'
import type { Instant } from './instant'
import type { BoardCanvas } from './board-canvas'

interface VisibleMover {
  readonly mover: Mover
  /** Its middle. */
  readonly x: number
  readonly y: number
  /** 1 to the right, -1 to the left. */
  readonly heading: number
  /** Tells movers apart, so that they differ in colour and rhythm. */
  readonly variant: number
  /** Steps into its cycle. */
  readonly cycle: number
}

const RECOVERY_STEPS = 16
/** Enough for a headlight's beam to arrive before its vehicle. */
const BEYOND_EDGE = 2

function paintVehicle(canvas: BoardCanvas, kind: VehicleKind, visible: VisibleMover): void {
  const { mover, x, y, heading, variant } = visible
  const { daylight, reducedMotion } = canvas.options
  const reach = mover.length / 2
  if (daylight === 'night')
    canvas.stamp('beam', x + heading * (reach + 0.92), y + 0.09, { wide: heading, isCoarse: true })
  if (!reducedMotion && (kind === 'racer' || kind === 'tractor')) {
    const [pipeX, pipeY] = kind === 'racer' ? [-reach, 0.2] : [0.3, -0.42]
    for (const offset of [0, 1 / 3, 2 / 3]) {
      const age = (canvas.idleSeconds * 1.6 + offset) % 1
      const pose = { scale: 0.3 + age * 0.6, opacity: 0.7 * (1 - age) }
      canvas.stamp('puff', x + heading * (pipeX - age * 0.7), y + pipeY - age * 0.16, pose)
    }
  }
  const bounce = reducedMotion ? 0 : 0.014 * Math.sin(canvas.idleSeconds * 13 + variant * 2)
  canvas.stamp(kind, x, y + bounce, { frame: variant, wide: heading })
  for (const [along, radius] of MODELS[kind].wheels) {
    canvas.stamp('wheel', x + (heading * along) / ART_SCALE, y + (GROUND - radius) / ART_SCALE, {
      scale: radius / WHEEL_RADIUS,
      turn: reducedMotion ? 0 : (x * ART_SCALE) / radius,
    })
  }
}

/** Divers are violet. They rock, blow bubbles and sink for the whole of their warning. */
function paintTurtles(
  canvas: BoardCanvas,
  { mover, x, y, heading, variant, cycle }: VisibleMover,
): void {
  const warning = cycle < DANGER_AT ? span(cycle, CYCLE.calm, DANGER_AT) : 0
  const depth =
    cycle >= DANGER_AT ? 1 : Math.max(0.7 * warning ** 2, span(cycle, RECOVERY_STEPS, 0))
  const isRising = span(cycle, CYCLE_STEPS - 30, CYCLE_STEPS)
  for (let index = 0; index < mover.length; index++) {
    const turtleX = x - mover.length / 2 + index + 0.5
    const rocking = warning > 0 ? 0.22 * Math.sin(canvas.idleSeconds * 16) : 0
    const pose = { wide: heading, scale: 1 - 0.25 * depth, turn: rocking }
    if (depth > 0)
      canvas.stamp('sunkenTurtle', turtleX, y, { ...pose, opacity: 0.45 + 0.4 * isRising })
    canvas.stamp(mover.cycleStart === undefined ? 'turtle' : 'diver', turtleX, y, {
      ...pose,
      frame: canvas.idleSeconds * 7 + index + variant,
      opacity: 1 - depth,
    })
    if (warning === 0) continue
    const swell = canvas.options.reducedMotion ? 0.4 : (warning * 3) % 1
    canvas.stamp('ring', turtleX, y, { scale: 0.7 + 0.35 * swell, opacity: arch(swell) })
    canvas.stamp('bubble', turtleX + 0.3, y - 0.2 - 0.3 * swell, { opacity: arch(swell) })
    canvas.stamp('bubble', turtleX - 0.2, y - 0.3 - 0.2 * swell, {
      scale: 0.7,
      opacity: arch(swell),
    })
  }
}

/** The frame of its jaws: they part through the warning, and are wide before they can bite. */
function gapeAt(cycle: number): number {
  return Math.max(
    4 * span(cycle, CYCLE.calm - 16, DANGER_AT - 8),
    4 * span(cycle, RECOVERY_STEPS / 2, 0),
  )
}

function paintMover(canvas: BoardCanvas, visible: VisibleMover, hasBitten: boolean): void {
  const { mover, x, y, heading, variant, cycle } = visible
  switch (mover.kind) {
    case 'log': {
      const bob = canvas.options.reducedMotion
        ? 0
        : 0.018 * Math.sin(canvas.idleSeconds * 2 + variant)
      const wide = jitter(variant) < 0.5 ? 1 : -1
      return canvas.stamp('log', x, y + bob, { frame: mover.length - LOG_LENGTHS.shortest, wide })
    }
    case 'turtles':
      return paintTurtles(canvas, visible)
    case 'crocodile':
      return canvas.stamp('crocodile', x, y, {
        frame: hasBitten ? 0 : gapeAt(cycle),
        wide: heading,
      })
    case 'snake':
      return canvas.stamp('snake', x, y, { frame: canvas.idleSeconds * 14, wide: heading })
    default:
      return paintVehicle(canvas, mover.kind, visible)
  }
}

/** Every lane, from the far side to the near. */
export function paintLanes(canvas: BoardCanvas, { state, clock }: Instant): void {
  for (let row = state.lanes.length - 1; row >= 0; row--) {
    const lane = state.lanes[row]
    lane?.movers.forEach((mover, index) => {
      const x = leftEndNear(lane, mover, clock, WIDTH / 2) + mover.length / 2
      if (Math.abs(x - WIDTH / 2) > (WIDTH + mover.length) / 2 + BEYOND_EDGE) return
      const heading = Math.sign(lane.speed)
      const visible = {
        mover,
        x,
        y: rowY(row),
        heading,
        variant: index + row,
        cycle: cycleStep(mover, clock),
      }
      const hasBitten =
        state.phase === 'died' && state.frog.y === row && Math.abs(state.frog.x - x) < mover.length
      paintMover(canvas, visible, hasBitten)
    })
  }
}
