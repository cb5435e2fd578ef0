import { STEPS_PER_SECOND } from '@game/arcade/snakepong/court'
import type { Vector } from '@game/arcade/snakepong/geometry'
import type { SnakepongEvent, SnakepongState } from '@game/arcade/snakepong/snakepong'
import { Baker } from '../baker'
import type { Field, Painter, PainterOptions } from '../painter'
import { drawBall, drawPath, drawServe, drawTrail } from './draw-ball'
import { drawCrowd } from './draw-crowd'
import { drawPaddle } from './draw-paddle'
import { drawBounces, drawCause, drawScore, drawTrap } from './draw-points'
import { drawSnake } from './draw-snake'
import { ART_SCALE, COURT_CORNER, FIELD } from './layout'
import { instantOf } from './instant'
import { loadSprites } from './sprites'
import type { DrawingContext } from './drawing-context'

const EFFECT_SECONDS = 1.2
const TRAIL_SECONDS = 0.3

function drawMatch(drawing: DrawingContext, trail: readonly Vector[]): void {
  drawCrowd(drawing)
  drawPath(drawing)
  drawServe(drawing)
  drawTrail(drawing, trail)
  drawCause(drawing)
  drawPaddle(drawing)
  drawSnake(drawing)
  drawBounces(drawing)
  drawTrap(drawing)
  drawBall(drawing)
  drawScore(drawing)
}

async function createPainter(
  options: PainterOptions,
): Promise<Painter<SnakepongState, SnakepongEvent>> {
  const { pixelsPerUnit, reducedMotion } = options
  const baker = new Baker(ART_SCALE)
  const sprites = await loadSprites(options, baker)
  let effects: { event: SnakepongEvent; start: number }[] = []
  let trail: { at: Vector; seconds: number }[] = []

  return {
    react(event, seconds) {
      if (reducedMotion) return
      // The step is drawn after it is played, so an effect waits for the ball to get there.
      const start = seconds + ('moment' in event ? event.moment / STEPS_PER_SECOND : 0)
      const running = effects.filter((effect) => Math.abs(seconds - effect.start) < EFFECT_SECONDS)
      effects = [...running, { event, start }]
    },

    paint(context, frame) {
      const { seconds } = frame
      const instant = instantOf(frame)
      const recent = effects
        .map(({ event, start }) => ({ event, age: seconds - start }))
        .filter(({ age }) => age >= 0)
      const behind = trail.filter(
        (spot) => spot.seconds < seconds && spot.seconds > seconds - TRAIL_SECONDS,
      )
      const hasTrail = !reducedMotion && instant.serve === undefined
      trail = hasTrail ? [{ at: instant.ball, seconds }, ...behind] : []

      context.drawImage(sprites.garden, 0, 0)
      context.save()
      context.scale(pixelsPerUnit, pixelsPerUnit)
      context.translate(COURT_CORNER.x, COURT_CORNER.y)
      context.lineJoin = 'round'
      drawMatch(
        { context, sprites, instant, recent, seconds, liveliness: reducedMotion ? 0 : 1 },
        trail.map(({ at }) => at),
      )
      context.restore()
    },

    reset() {
      effects = []
      trail = []
    },

    close: () => baker.close(),
  }
}

export const field: Field<SnakepongState, SnakepongEvent> = { ...FIELD, createPainter }
