import { add, scale } from '@game/arcade/snakepong/geometry'
import { PADDLE_LENGTH } from '@game/arcade/snakepong/paddle'
import { arch, span } from '@renderer/ui/motion/easing'
import { HEDGEHOG_EYE, type Mood } from './art/players'
import { ART_SCALE } from './layout'
import type { Instant } from './instant'
import { stamp } from './sprites'
import { disc, SHADOW, since, watchBall, type DrawingContext } from './drawing-context'

const PLANK_X = -0.34
const HEDGEHOG_X = -2.02

function moodOf({ point }: Instant): Mood {
  if (!point) return 'keen'
  return point.to === 'paddle' ? 'glad' : 'glum'
}

/** A worn plank loses its middle, so that its ends keep their shape. */
function drawPlank({ context, sprites, instant }: DrawingContext, x: number): void {
  const { y, length } = instant.paddle
  if (length === 0) return
  const { bitmap, width, height } = sprites.plank
  const half = (height - PADDLE_LENGTH + length) / 2
  const rows = (bitmap.height * half) / height
  const left = x - width / 2
  // The halves overlap a little, or a hairline would show between them.
  context.drawImage(bitmap, 0, 0, bitmap.width, rows, left, y - half, width, half + 0.04)
  context.drawImage(bitmap, 0, bitmap.height - rows, bitmap.width, rows, left, y, width, half)
}

/** A hedgehog that runs up and down behind a plank. */
export function drawPaddle(drawing: DrawingContext): void {
  const { context, sprites, instant, seconds, liveliness } = drawing
  const { y, length, speed } = instant.paddle
  const mood = moodOf(instant)
  const struck = since(
    drawing,
    (event) => event.type === 'serve' || (event.type === 'bounce' && event.off === 'paddle'),
  )
  const recoil = -0.22 * arch(span(struck, 0, 0.25))
  const stride = liveliness * Math.min(1, Math.abs(speed) * 4) * Math.sin(seconds * 24)
  const jump = mood === 'glad' ? 0.4 * Math.abs(Math.sin((instant.point?.age ?? 0) * 7.2)) : 0
  const breath = 0.03 * Math.sin(seconds * 3)
  const body = { x: HEDGEHOG_X + recoil * 1.3, y: y - 0.2 - liveliness * (jump + breath) }

  disc(context, SHADOW, { x: HEDGEHOG_X, y: y + 0.9 }, 1.05, 0.3)
  stamp(context, sprites.boot, add(body, { x: -0.4, y: 1.02 + 0.12 * stride }))
  stamp(context, sprites.boot, add(body, { x: 0.25, y: 1.02 - 0.12 * stride }))
  stamp(context, sprites.hedgehog[mood], body)
  if (mood === 'keen') watchBall(drawing, add(body, scale(HEDGEHOG_EYE, 1 / ART_SCALE)), 0.125)

  disc(context, SHADOW, { x: PLANK_X + 0.2, y: y + 0.15 }, 0.34, length / 2)
  drawPlank(drawing, PLANK_X + recoil)
}
