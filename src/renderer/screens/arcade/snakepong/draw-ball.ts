import { roll, stepsToEnd } from '@game/arcade/snakepong/ball'
import { BALL_RADIUS, middleOf } from '@game/arcade/snakepong/court'
import { add, distance, scale, type Vector } from '@game/arcade/snakepong/geometry'
import { STRIDES } from '@game/arcade/snakepong/snake'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { arch, easeOut, span } from '@renderer/ui/motion/easing'
import { curveThrough, ribsOf, traceRibbon } from './ribbon'
import { stamp } from './sprites'
import { angleOf, disc, polar, SHADOW, since, type DrawingContext } from './drawing-context'

const DOT_SPACING = 0.75

/** Dots where the ball will go. They keep to fixed columns, so they lie still on the lawn. */
export function drawPath({ context, instant }: DrawingContext): void {
  const { ball, difficulty, phase } = instant.state
  if (difficulty !== 'easy' || phase.name !== 'rally') return
  const way = Math.sign(ball.velocity.x)
  const firstColumn = way * Math.ceil((way * ball.position.x) / DOT_SPACING) * DOT_SPACING
  const first = (firstColumn - ball.position.x) / ball.velocity.x
  const gap = DOT_SPACING / Math.abs(ball.velocity.x)
  context.save()
  context.globalAlpha = way > 0 ? 0.95 : 0.45
  for (let steps = first; steps < stepsToEnd(ball); steps += gap) {
    const { position } = roll(ball, steps)
    const radius = 0.13 * span(distance(position, instant.ball), 1, 2.5)
    disc(context, SHADOW, add(position, { x: 0.03, y: 0.05 }), radius * 1.25)
    disc(context, PAINT.white, position, radius)
  }
  context.restore()
}

/** Arrows for the way that the ball and the snake will set off. */
export function drawServe({ context, sprites, instant, liveliness }: DrawingContext): void {
  const { serve, presence, state } = instant
  if (serve === undefined) return
  const turn = angleOf(state.ball.velocity)
  for (let arrow = 0; arrow < 4; arrow++) {
    const swell = liveliness * arch(span(serve * 6 - arrow, 0.5, 2.5))
    const at = add(instant.ball, polar(turn, 1.2 + arrow * 0.85))
    stamp(context, sprites.chevron, at, {
      turn,
      size: presence * (0.85 + arrow * 0.1 + swell * 0.3),
    })
  }
  const stride = STRIDES[state.snake.turns[0] ?? state.snake.heading]
  const ahead = add(middleOf(state.snake.cells[0]), scale(stride, 1.55))
  stamp(context, sprites.chevron, ahead, { turn: angleOf(stride), size: presence * 0.9 })
}

/** `trail` is where the ball has just been, newest first. A ball bent by the head burns gold. */
export function drawTrail({ context, instant }: DrawingContext, trail: readonly Vector[]): void {
  const curve = curveThrough(trail)
  if (curve.length < 0.3) return
  const ribs = ribsOf(curve, 0.2)
  const [outer, inner] = instant.state.ball.bent
    ? ['#ff9f4ad9', '#ffe873']
    : ['#ffffff59', '#ffffff80']
  for (const [colour, radius] of [
    [outer, BALL_RADIUS],
    [inner, BALL_RADIUS / 2],
  ] as const) {
    traceRibbon(context, ribs, (along) => radius * (1 - along / curve.length))
    context.fillStyle = colour
    context.fill()
  }
}

export function drawBall(drawing: DrawingContext): void {
  const { context, sprites, instant, liveliness } = drawing
  const { ball, point, presence } = instant
  const hop = instant.hop * liveliness
  const bump = arch(
    span(
      since(drawing, ({ type }) => type === 'bounce'),
      0,
      0.16,
    ),
  )
  const flattened = point?.cause === 'trapped-ball' ? easeOut(span(point.age, 0, 0.4)) : 0
  const size = presence * (1 + 0.16 * bump + 0.4 * hop + 0.2 * flattened)
  const stretch = 1 - 0.55 * flattened
  const at = { x: ball.x, y: ball.y - hop }
  const spin = flattened > 0 ? 0 : ball.x * 1.3 * liveliness

  disc(context, SHADOW, add(ball, { x: 0.12, y: 0.2 }), BALL_RADIUS * presence)
  stamp(context, sprites.ballPanels, at, { size, stretch, turn: spin })
  stamp(context, sprites.ballShine, at, { size, stretch })
}
