import { SNAKE_RADIUS } from '@game/arcade/snakepong/court'
import { add, scale, subtract, type Vector } from '@game/arcade/snakepong/geometry'
import { STRIDES } from '@game/arcade/snakepong/snake'
import { shade, tint } from '@renderer/art/scenery/kit/colour'
import { INK } from '@renderer/art/type-colours'
import { arch, easeOut, span } from '@renderer/ui/motion/easing'
import { SNAKE_EYE_SPREAD, type Mood } from './art/players'
import { ART_SCALE, TEAM_COLOURS } from './layout'
import { curveThrough, ribsOf, traceRibbon, type Curve } from './ribbon'
import type { Instant } from './instant'
import { stamp } from './sprites'
import {
  angleOf,
  disc,
  polar,
  SHADOW,
  since,
  watchBall,
  type DrawingContext,
} from './drawing-context'

const SKIN = TEAM_COLOURS.player
const [DARK, LIGHT] = [shade(SKIN), tint(SKIN, 1.3)]
const HEAD_SIZE = 1.08
const TAIL_LENGTH = 1.9
/** How far the thin tip of the tail reaches past the middle of the last cell. */
const TAIL_TIP = 0.6
const DIAMOND_SPACING = 0.68

function moodOf({ point }: Instant): Mood {
  if (!point) return 'keen'
  if (point.to === 'player') return 'glad'
  return point.cause === 'hit-wall' || point.cause === 'hit-itself' ? 'dizzy' : 'glum'
}

/** The snake's middle line, with a wave running down it. */
function bodyCurve({ instant, seconds, liveliness }: DrawingContext): Curve {
  const spine = curveThrough(instant.spine)
  const tail = spine.ribAt(spine.length)
  const curve = curveThrough([...instant.spine, subtract(tail.at, polar(tail.angle, TAIL_TIP))])
  return {
    length: curve.length,
    ribAt(along) {
      const rib = curve.ribAt(along)
      const reach = 0.075 * liveliness * span(along, 0, 1.5)
      const wave = along * 2.3 - seconds * 8
      return {
        at: add(rib.at, polar(rib.angle + Math.PI / 2, reach * Math.sin(wave))),
        angle: rib.angle - 2 * reach * Math.cos(wave),
        along,
      }
    },
  }
}

function drawBody(drawing: DrawingContext, curve: Curve): void {
  const { context, sprites, instant } = drawing
  const bulgeAt = since(drawing, ({ type }) => type === 'grow') * 13
  const radiusAt = (along: number): number => {
    const taper = Math.sin((span(curve.length - along, 0, TAIL_LENGTH) * Math.PI) / 2) ** 0.8
    const bulge = 0.25 * arch(span(along - bulgeAt, -0.9, 0.9))
    return SNAKE_RADIUS * instant.presence * taper * (1 + bulge)
  }
  const ribs = ribsOf(curve, 0.11)
  const band = (colour: string, width: number, shift: number): void => {
    const offset = scale({ x: 0.7, y: 1 }, shift * instant.presence)
    traceRibbon(context, ribs, (along) => Math.max(0, radiusAt(along) - width), offset)
    context.fillStyle = colour
    context.fill()
  }

  band(SHADOW, 0, 0.2)
  band(DARK, 0, 0)
  context.strokeStyle = INK
  context.lineWidth = 0.18 * instant.presence
  context.stroke()
  context.fill()
  band(SKIN, 0.07, -0.05)
  band(LIGHT, 0.38, -0.22)

  for (let along = 1.05; along < curve.length - 0.4; along += DIAMOND_SPACING) {
    const { at, angle } = curve.ribAt(along)
    const size = (radiusAt(along) / SNAKE_RADIUS) * span(curve.length - along, 0.4, 0.7)
    stamp(context, sprites.diamond, at, { turn: angle, size })
  }
}

function drawHead(drawing: DrawingContext, at: Vector, turn: number): void {
  const { context, sprites, instant, seconds, liveliness } = drawing
  const mood = moodOf(instant)
  const headed = since(drawing, (event) => event.type === 'bounce' && event.off === 'head')
  const size = instant.presence * HEAD_SIZE * (1 + 0.22 * arch(span(headed, 0, 0.22)))
  const flick = mood === 'keen' ? liveliness * arch(span(seconds % 1.7, 1.25, 1.7)) : 1

  disc(context, SHADOW, add(at, { x: 0.14, y: 0.2 }), 0.68 * size)
  stamp(context, sprites.tongue, add(at, polar(turn, size * (0.15 + 0.58 * flick))), { turn, size })
  stamp(context, sprites.snakeHead, at, { turn, size })
  for (const side of [-1, 1]) {
    const eye = add(at, polar(turn + (side * Math.PI) / 2, (size * SNAKE_EYE_SPREAD) / ART_SCALE))
    stamp(context, sprites.snakeEye[mood], eye, { size, turn: turn - Math.PI / 2 })
    if (mood === 'keen') watchBall(drawing, eye, 0.155 * size)
  }
}

function drawDizzyStars(
  { context, sprites, instant, seconds, liveliness }: DrawingContext,
  head: Vector,
): void {
  const size = 0.55 * instant.presence * easeOut(span(instant.point?.age ?? 0, 0.1, 0.4))
  for (const third of [0, 1, 2]) {
    const { x, y } = polar((third * 2 * Math.PI) / 3 + seconds * 4 * liveliness, 0.95)
    stamp(context, sprites.star, add(head, { x, y: y * 0.4 - 0.95 }), { size })
  }
}

export function drawSnake(drawing: DrawingContext): void {
  const curve = bodyCurve(drawing)
  const head = curve.ribAt(0).at
  drawBody(drawing, curve)
  const neck = subtract(head, curve.ribAt(0.55).at)
  drawHead(drawing, head, angleOf(add(neck, STRIDES[drawing.instant.facing])))
  if (moodOf(drawing.instant) === 'dizzy') drawDizzyStars(drawing, head)
}
