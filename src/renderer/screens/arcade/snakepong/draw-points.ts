import { POINTS_TO_WIN } from '@game/arcade/snakepong/court'
import { add, between, type Vector } from '@game/arcade/snakepong/geometry'
import type { Side } from '@game/arcade/snakepong/state'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { cycle } from '@renderer/art/scenery/kit/svg'
import { arch, easeInOut, easeOut, overshoot, span } from '@renderer/ui/motion/easing'
import { flowerSpot, TEAM_COLOURS } from './layout'
import { isGoal } from './instant'
import { stamp } from './sprites'
import { disc, polar, type DrawingContext } from './drawing-context'

/** A star flies from where the point was won to the scorer's next bud, which then opens. */
const STAR_LEAVES = 0.35
const STAR_LANDS = 1.05
const BOUNCE_SECONDS = 0.45
const CONFETTI = [PAINT.yellow, PAINT.white, TEAM_COLOURS.player, PAINT.pink, PAINT.blue] as const

/** Goes under the snake and the ball, so that it never hides what happened. */
export function drawCause({ context, sprites, instant }: DrawingContext): void {
  const { point, presence, ball } = instant
  if (!point || point.cause === 'trapped-ball') return
  const size = presence * overshoot(span(point.age, 0, 0.3))
  if (isGoal(point)) stamp(context, sprites.halo, ball, { size })
  else stamp(context, sprites.bang, point.at, { size: size * 1.6 })
}

/** Goes over the snake, whose coils would hide it, and under the ball. */
export function drawTrap({ context, sprites, instant: { point, presence } }: DrawingContext): void {
  if (point?.cause !== 'trapped-ball') return
  stamp(context, sprites.bang, point.at, {
    size: 1.15 * presence * overshoot(span(point.age, 0, 0.3)),
  })
}

function ring({ context }: DrawingContext, at: Vector, radius: number, width: number): void {
  context.beginPath()
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI)
  context.lineWidth = width
  context.strokeStyle = PAINT.white
  context.stroke()
}

export function drawBounces(drawing: DrawingContext): void {
  for (const { event, age } of drawing.recent) {
    if (event.type !== 'bounce' || age >= BOUNCE_SECONDS) continue
    const share = span(age, 0, BOUNCE_SECONDS)
    const reach = { wall: 0.5, paddle: 1, body: 1, head: 1.6 }[event.off] * easeOut(share)
    ring(drawing, event.at, 0.4 + reach * 0.7, 0.16 * (1 - share))
    for (let spark = 0; spark < 6 && event.off !== 'wall'; spark++) {
      const at = add(event.at, polar(spark * 1.05 + event.at.y, 0.4 + reach * 1.1))
      if (event.off === 'head') {
        stamp(drawing.context, drawing.sprites.star, at, { size: 0.7 * (1 - share), turn: age * 6 })
      } else disc(drawing.context, PAINT.cream, at, 0.15 * (1 - share))
    }
  }
}

function drawFlowers({ context, sprites, instant }: DrawingContext, side: Side): void {
  const { bud, flower } = sprites.teams[side]
  const { phase, points } = instant.state
  const isOpening = phase.name === 'point' && phase.point.to === side
  const newest = isOpening
    ? overshoot(span(instant.point?.age ?? 0, STAR_LANDS, STAR_LANDS + 0.4))
    : 1
  for (let index = 0; index < POINTS_TO_WIN; index++) {
    const at = flowerSpot(side, index)
    stamp(context, bud, at)
    if (index >= points[side]) continue
    stamp(context, flower, at, { size: 1.05 * (index === points[side] - 1 ? newest : 1) })
  }
}

function drawConfetti({ context }: DrawingContext, from: Vector, age: number): void {
  const share = span(age, 0, 1.4)
  for (let piece = 0; piece < 44; piece++) {
    const flight = polar(Math.sin(piece * 2.4) * 1.3, (2 + ((piece * 7) % 11)) * easeOut(share))
    const at = add(from, { x: flight.x, y: flight.y + 2.5 * share * share })
    const radius = 0.2 * easeOut(1 - share)
    disc(context, cycle(CONFETTI, piece), at, radius, radius * Math.abs(Math.cos(age * 7 + piece)))
  }
}

export function drawScore(drawing: DrawingContext): void {
  const { context, sprites, instant, liveliness } = drawing
  drawFlowers(drawing, 'player')
  drawFlowers(drawing, 'paddle')

  const { point, state } = instant
  if (!point || liveliness === 0) return
  if (point.to === 'player') drawConfetti(drawing, point.at, point.age)
  const flown = span(point.age, STAR_LEAVES, STAR_LANDS)
  if (flown === 0 || flown === 1) return
  const { x, y } = between(
    point.at,
    flowerSpot(point.to, state.points[point.to] - 1),
    easeInOut(flown),
  )
  const pose = { size: 0.6 + 1.1 * arch(flown), turn: flown * 7 }
  stamp(context, sprites.star, { x, y: y - 2 * arch(flown) }, pose)
}
