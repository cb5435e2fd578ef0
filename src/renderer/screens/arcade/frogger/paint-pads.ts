import { PAD_ROW, PAD_XS } from '@game/arcade/frogger/board'
import type { Visitor } from '@game/arcade/frogger/state'
import { SURFACING_STEPS, VISIT_STEPS } from '@game/arcade/frogger/visitors'
import { arch, overshoot, span } from '@renderer/ui/motion/easing'
import { rowY } from './layout'
import type { Instant } from './instant'
import type { BoardCanvas } from './board-canvas'

const PAD_Y = rowY(PAD_ROW)

function paintResident(
  canvas: BoardCanvas,
  { state }: Instant,
  pad: number,
  x: number,
  y: number,
): void {
  const seconds = canvas.idleSeconds
  const hasJustArrived = state.phase === 'home' && state.frog.x === x
  if (hasJustArrived || state.phase === 'cleared' || state.phase === 'won') {
    const leap = seconds === 0 ? 0 : Math.abs(Math.sin(seconds * 6 - pad * 0.6))
    return canvas.stamp('cheeringFrog', x, y - 0.16 - 0.3 * leap, {
      scale: 1.1,
      tall: 0.94 + 0.12 * leap,
    })
  }
  const isBlinking = (seconds + pad * 1.3) % 4 > 3.85
  const tall = 1 + 0.025 * Math.sin(seconds * 3 + pad)
  canvas.stamp(isBlinking ? 'blinkingFrog' : 'seatedFrog', x, y - 0.16, { scale: 1.1, tall })
}

function paintVisitor(
  canvas: BoardCanvas,
  visitor: Visitor,
  clock: number,
  x: number,
  y: number,
): void {
  const age = clock - visitor.arrivedAt
  const staying = span(age, VISIT_STEPS[visitor.kind], VISIT_STEPS[visitor.kind] - 12)
  const seconds = canvas.idleSeconds
  if (visitor.kind === 'fly') {
    const scale = 1.3 * overshoot(span(age, 0, 18)) * staying
    const hover = [0.16 * Math.sin(seconds * 2.6), 0.07 * Math.sin(seconds * 5.2)] as const
    return canvas.stamp('fly', x + hover[0], y - 0.12 + hover[1], { frame: seconds * 20, scale })
  }
  // It is fully out of the water a little before it can bite.
  const risen = span(age, SURFACING_STEPS - 18, SURFACING_STEPS - 4)
  if (risen === 0) {
    const peek = span(age, 0, 20)
    return canvas.stamp('lurkingCrocodile', x, y + 0.3, { scale: 0.6 + 0.3 * peek, opacity: peek })
  }
  const tall = risen * (0.4 + 0.6 * staying)
  const frame = 3 + 1.9 * arch((seconds * 1.2) % 1)
  canvas.stamp('lungingCrocodile', x, y + 0.4 - 0.72 * tall, { frame, scale: 0.85, tall })
}

/** The lily pads, the frogs that are home, and whoever visits a free pad. */
export function paintPads(canvas: BoardCanvas, instant: Instant): void {
  const { state, clock, presence } = instant
  PAD_XS.forEach((x, pad) => {
    const y = PAD_Y + 0.02 * Math.sin(canvas.idleSeconds * 1.5 + pad * 2)
    canvas.stamp('lilyPad', x, y, { wide: pad % 2 ? -1 : 1 })
    canvas.stamp('lilyBud', x + (pad % 2 ? 0.56 : -0.56), y + 0.14, { scale: 0.62, turn: pad })

    canvas.opacity = presence
    if (state.pads[pad]) paintResident(canvas, instant, pad, x, y)
    // The crocodile that has just caught a frog is drawn by that death's effect.
    const isBusy = state.phase === 'died' && state.frog.y === PAD_ROW && state.frog.x === x
    if (state.visitor?.pad === pad && !isBusy) paintVisitor(canvas, state.visitor, clock, x, y)
    canvas.opacity = 1
  })
}
