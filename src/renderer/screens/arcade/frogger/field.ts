import { WIDTH } from '@game/arcade/frogger/board'
import type { FroggerEvent, FroggerState } from '@game/arcade/frogger/frogger'
import { span } from '@renderer/ui/motion/easing'
import { Baker } from '../baker'
import type { Field, Painter, PainterOptions } from '../painter'
import { ART_SCALE } from './art/drawing'
import { landscape } from './art/landscape'
import { effectsOf, type Effect } from './effects'
import { HEIGHT } from './layout'
import { instantOf } from './instant'
import { paintInsects, paintLanterns, paintWater } from './paint-ambience'
import { paintFrog } from './paint-frog'
import { paintLanes } from './paint-lanes'
import { paintPads } from './paint-pads'
import { bakeSprites } from './sprites'
import { DIGITS_FONT, BoardCanvas } from './board-canvas'

type RunningEffect = Effect & { readonly startedAt: number }

function paintEffect(canvas: BoardCanvas, effect: RunningEffect, seconds: number): void {
  const progress = span(seconds - effect.startedAt, 0, effect.seconds)
  if (!canvas.options.reducedMotion) return effect.paint(canvas, progress)
  if (effect.still === undefined) return
  canvas.opacity = span(progress, 1, 0.8)
  effect.paint(canvas, effect.still)
  canvas.opacity = 1
}

async function createPainter(
  options: PainterOptions,
): Promise<Painter<FroggerState, FroggerEvent>> {
  const { daylight, pixelsPerUnit } = options
  const baker = new Baker(ART_SCALE)
  const [scenery, sprites] = await Promise.all([
    baker.bitmap(landscape(daylight), WIDTH * pixelsPerUnit, HEIGHT * pixelsPerUnit),
    bakeSprites(options, baker),
    document.fonts.load(DIGITS_FONT),
  ])
  let effects: RunningEffect[] = []
  let landedAt = -Infinity

  return {
    react(event, seconds) {
      if (event.type === 'land') landedAt = seconds
      effects.push(...effectsOf(event).map((effect) => ({ ...effect, startedAt: seconds })))
    },

    paint(context, frame) {
      const { seconds } = frame
      // Measured both ways, so that a clock that starts again also clears them.
      effects = effects.filter((effect) => Math.abs(seconds - effect.startedAt) < effect.seconds)
      const instant = instantOf(frame)
      const canvas = new BoardCanvas(context, sprites, options, seconds)
      const paintEffects = (layer: Effect['layer']): void => {
        for (const effect of effects)
          if (effect.layer === layer) paintEffect(canvas, effect, seconds)
      }

      context.save()
      context.drawImage(scenery, 0, 0)
      paintWater(canvas, instant)
      paintEffects('water')
      paintPads(canvas, instant)
      canvas.opacity = instant.presence
      paintLanes(canvas, instant)
      canvas.opacity = 1
      paintEffects('ground')
      paintInsects(canvas)
      paintFrog(canvas, instant, seconds - landedAt)
      paintLanterns(canvas)
      paintEffects('air')
      paintEffects('points')
      context.restore()
    },

    reset() {
      effects = []
      landedAt = -Infinity
    },

    close: () => baker.close(),
  }
}

export const field: Field<FroggerState, FroggerEvent> = {
  width: WIDTH,
  height: HEIGHT,
  createPainter,
}
