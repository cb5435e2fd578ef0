import { clamp } from '@game/lib/clamp'
import { PAD_ROW, WIDTH } from '@game/arcade/frogger/board'
import type { CauseOfDeath } from '@game/arcade/frogger/state'
import { arch, easeOut, lerp, overshoot, span, TURN } from '@renderer/ui/motion/easing'
import { impact, ripple, scatterAround, seeStars, splash, type Point } from './flourishes'
import { rowY } from './layout'
import type { BoardCanvas } from './board-canvas'

/** Reduced motion holds each death at this progress, where one picture shows its cause. */
export const STILL_PROGRESS = 0.3

type DeathAnimation = (canvas: BoardCanvas, at: Point, progress: number) => void

const fading = (progress: number): number => span(progress, 0.95, 0.8)

const squashed: DeathAnimation = (canvas, at, progress) => {
  const flat = overshoot(span(progress, 0, 0.1))
  impact(canvas, at, span(progress, 0, 0.4))
  canvas.stamp('dizzyFrog', at.x, at.y, {
    wide: 1 + 0.6 * flat,
    tall: 1 - 0.42 * flat,
    opacity: fading(progress),
  })
  seeStars(canvas, at, progress)
}

const bitten: DeathAnimation = (canvas, at, progress) => {
  impact(canvas, at, span(progress, 0, 0.3))
  const turn = 0.35 * Math.sin(progress * 2 * TURN)
  canvas.stamp('queasyFrog', at.x, at.y - 0.4 * arch(span(progress, 0, 0.25)), {
    scale: 1.1,
    turn,
    opacity: fading(progress),
  })
  seeStars(canvas, at, progress)
}

/** A crocodile rises under the frog with its jaws wide, snaps them shut and sinks. */
const snappedUp: DeathAnimation = (canvas, at, progress) => {
  const { x, y } = at
  const tall = overshoot(span(progress, 0.08, 0.28)) * span(progress, 0.85, 0.68)
  const tossed = easeOut(span(progress, 0.1, 0.3)) - 0.3 * span(progress, 0.32, 0.42)
  const waterline = { x, y: y + 0.3 }
  splash(canvas, waterline, span(progress, 0, 0.3))
  ripple(canvas, waterline, span(progress, 0.2, 0.7), 2.2)
  impact(canvas, { x, y: y - 0.75 }, span(progress, 0.42, 0.66))
  canvas.stamp('lungingCrocodile', x, y + 0.4 - 0.85 * tall, {
    frame: 4 * span(progress, 0.44, 0.38),
    tall,
    opacity: 6 * tall,
  })
  canvas.stamp('dizzyFrog', x, Math.max(0.45, y - 1.05 * tossed), {
    scale: 0.85 * span(progress, 0.42, 0.33),
    turn: 0.3 * Math.sin(progress * 40),
  })
  splash(canvas, waterline, span(progress, 0.7, 1))
}

/** The crocodile in the lane shuts its own jaws. */
const gulped: DeathAnimation = (canvas, at, progress) => {
  if (at.y === rowY(PAD_ROW)) return snappedUp(canvas, at, lerp(0.26, 1, progress ** 2.2))
  impact(canvas, { x: at.x, y: at.y - 0.65 }, span(progress, 0, 0.5), 0.75)
  const tossed = arch(span(progress, 0, 0.6))
  canvas.stamp('dizzyFrog', at.x, at.y - 0.9 * tossed, {
    scale: span(progress, 0.6, 0.45),
    turn: progress * 2 * TURN,
  })
  splash(canvas, at, span(progress, 0.5, 1))
}

const sweptAway: DeathAnimation = (canvas, { x, y }, progress) => {
  const inView = lerp(x, clamp(x, 0.8, WIDTH - 0.8), easeOut(span(progress, 0, 0.2)))
  const turn = -progress * 2.5 * TURN
  canvas.stamp('whirlpool', inView, y, { turn, scale: span(arch(progress), 0, 0.5) })
  canvas.stamp('dizzyFrog', inView, y, { turn, scale: span(progress, 0.8, 0.25) })
  scatterAround(canvas, 'bubble', { x: inView, y }, span(progress, 0.6, 1), 6, 0.8)
}

const bouncedOff: DeathAnimation = (canvas, at, progress) => {
  const fall = span(progress, 0.12, 0.6)
  const frog = { x: at.x, y: at.y + 0.25 + 0.7 * easeOut(fall) }
  impact(canvas, { x: at.x, y: at.y + 0.45 }, span(progress, 0, 0.4), 0.65)
  canvas.stamp('dizzyFrog', frog.x, frog.y, {
    turn: fall * 0.6,
    scale: span(progress, 0.72, 0.58),
    tall: 0.75 + 0.25 * fall,
  })
  seeStars(canvas, frog, span(progress, 0, 0.7))
  splash(canvas, frog, span(progress, 0.58, 1))
}

const prickled: DeathAnimation = (canvas, at, progress) => {
  bouncedOff(canvas, at, progress)
  scatterAround(canvas, 'leaf', at, span(progress, 0, 0.7), 8, 1.3)
}

const dozedOff: DeathAnimation = (canvas, at, progress) => {
  const scale = overshoot(span(progress, 0, 0.15)) * fading(progress)
  canvas.stamp('dozingFrog', at.x, at.y, { opacity: fading(progress) })
  canvas.stamp('alarmClock', at.x, at.y - 1, {
    scale: 1.1 * scale,
    turn: 0.22 * Math.sin(progress * 8 * TURN),
  })
  scatterAround(canvas, 'puff', at, span(progress, 0.75, 1), 7, 0.7)
}

export const DEATHS: Readonly<Record<CauseOfDeath, DeathAnimation>> = {
  vehicle: squashed,
  snake: bitten,
  water: snappedUp,
  crocodile: gulped,
  edge: sweptAway,
  'taken-pad': bouncedOff,
  bank: prickled,
  time: dozedOff,
}
