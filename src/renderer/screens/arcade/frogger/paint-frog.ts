import { STEPS_PER_SECOND } from '@game/arcade/frogger/board'
import { LOW_SECONDS } from '@game/arcade/frogger/crossing'
import { NEW_FROG } from '@game/arcade/frogger/frog'
import type { Direction } from '@game/arcade/frogger/state'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { arch, overshoot, span, TURN } from '@renderer/ui/motion/easing'
import { rowY } from './layout'
import type { Instant } from './instant'
import type { BoardCanvas } from './board-canvas'

const HEADINGS: Record<Direction, number> = {
  up: 0,
  right: TURN / 4,
  down: TURN / 2,
  left: -TURN / 4,
}
const SQUASH_SECONDS = 0.14
const ENTRANCE_STEPS = 10

/** The next frog pops up on the verge in the last moments of a break. */
function paintEntrance(canvas: BoardCanvas, { state }: Instant): void {
  const isNext = state.lives > 0 && ['died', 'home', 'new-level'].includes(state.phase)
  const progress = span(state.breakStepsLeft, ENTRANCE_STEPS, 0)
  if (!isNext || progress === 0) return
  const pose = canvas.options.reducedMotion ? { opacity: progress } : { scale: overshoot(progress) }
  canvas.stamp('frog', NEW_FROG.x, rowY(NEW_FROG.y), pose)
}

export function paintFrog(
  canvas: BoardCanvas,
  instant: Instant,
  secondsSinceLanding: number,
): void {
  const { state, frogX: x, hop } = instant
  if (state.phase !== 'crossing') return paintEntrance(canvas, instant)
  const y = rowY(instant.frogRow)
  const lift = arch(hop ?? 0)
  const isSettling = hop === null && !canvas.options.reducedMotion
  const squash = isSettling ? arch(span(secondsSinceLanding, 0, SQUASH_SECONDS)) : 0
  const breath = 0.02 * Math.sin(canvas.idleSeconds * 4)
  const isBlinking = hop === null && canvas.idleSeconds % 3.2 > 3.07

  if (canvas.options.daylight === 'night')
    canvas.stamp('firefly', x, y, { scale: 3, opacity: 0.45, isCoarse: true })
  canvas.stamp('shadow', x + 0.03 + 0.06 * lift, y + 0.07 + 0.06 * lift, { scale: 1 - 0.15 * lift })
  canvas.stamp(isBlinking ? 'dozingFrog' : 'frog', x, y - 0.14 * lift, {
    frame: hop === null ? 0 : 1 + 2.9 * lift,
    turn: HEADINGS[state.frog.facing],
    scale: 1 + 0.2 * lift,
    wide: 1 - 0.12 * lift + 0.16 * squash + breath,
    tall: 1 + 0.14 * lift - 0.16 * squash,
  })

  const timeLeft = state.stepsLeft / (LOW_SECONDS * STEPS_PER_SECOND)
  if (timeLeft <= 1) canvas.dial(x, y, 0.55, timeLeft, timeLeft > 0.4 ? PAINT.yellow : PAINT.red)
}
