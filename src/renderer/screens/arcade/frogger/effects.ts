import {
  BANK_ROW,
  isRiver,
  PAD_ROW,
  PAD_XS,
  STEPS_PER_SECOND,
  WIDTH,
} from '@game/arcade/frogger/board'
import { BREAK_STEPS } from '@game/arcade/frogger/phases'
import type { FroggerEvent } from '@game/arcade/frogger/state'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { easeOut, overshoot, span } from '@renderer/ui/motion/easing'
import { DEATHS, STILL_PROGRESS } from './deaths'
import { ripple, scatterAround, type Point } from './flourishes'
import { rowY } from './layout'
import type { BoardCanvas } from './board-canvas'

export interface Effect {
  readonly seconds: number
  readonly layer: 'water' | 'ground' | 'air' | 'points'
  /** The progress at which reduced motion holds it still. Without one it is left out there. */
  readonly still?: number
  paint(canvas: BoardCanvas, progress: number): void
}

function points(value: number, { x, y }: Point, size: number, colour: string): Effect {
  return {
    seconds: 0.2 + size * 1.2,
    layer: 'points',
    still: 0.5,
    paint(canvas, progress) {
      const scale = size * overshoot(span(progress, 0, 0.2))
      canvas.digits(value, x, y - 0.35 * easeOut(progress), colour, {
        scale,
        opacity: span(progress, 1, 0.75),
      })
    },
  }
}

function shower(
  name: 'twinkle' | 'star' | 'petal',
  at: Point,
  count: number,
  reach: number,
): Effect {
  return {
    seconds: 0.6 + reach * 0.25,
    layer: 'air',
    paint: (canvas, progress) => scatterAround(canvas, name, at, progress, count, reach),
  }
}

function footfall(at: Point, row: number): Effect {
  if (isRiver(row)) {
    return {
      seconds: 0.5,
      layer: 'water',
      paint: (canvas, progress) => ripple(canvas, at, progress, 1.7),
    }
  }
  return {
    seconds: 0.3,
    layer: 'ground',
    paint(canvas, progress) {
      const pose = { scale: 0.4 + 0.3 * progress, opacity: 0.8 * (1 - progress) }
      for (const side of [-1, 1])
        canvas.stamp('puff', at.x + side * (0.3 + 0.25 * easeOut(progress)), at.y + 0.25, pose)
    },
  }
}

const onPad = (pad: number, down = 0): Point => ({ x: PAD_XS[pad] ?? 0, y: rowY(PAD_ROW) + down })

export function effectsOf(event: FroggerEvent): Effect[] {
  switch (event.type) {
    case 'land': {
      const at = { x: event.x, y: rowY(event.y) }
      // Beside and behind the frog, where they hide nothing that it is about to meet.
      const aside = { x: at.x + (at.x < WIDTH - 1.5 ? 0.8 : -0.8), y: at.y + 0.6 }
      const earned = event.points > 0 ? [points(event.points, aside, 0.38, PAINT.white)] : []
      return [footfall(at, event.y), ...earned]
    }
    case 'died': {
      const at = { x: event.x, y: rowY(event.y) }
      const paint: Effect['paint'] = (canvas, progress) => DEATHS[event.cause](canvas, at, progress)
      return [
        {
          seconds: BREAK_STEPS.died / STEPS_PER_SECOND,
          layer: 'air',
          still: STILL_PROGRESS,
          paint,
        },
      ]
    }
    case 'pad':
      return [
        shower('twinkle', onPad(event.pad), 9, 1.4),
        points(event.points, onPad(event.pad, 1.1), 0.75, PAINT.white),
      ]
    case 'fly':
      return [
        shower('star', onPad(event.pad), 8, 2),
        points(event.points, onPad(event.pad, 1.95), 0.85, PAINT.yellow),
      ]
    case 'level': {
      const middle = { x: WIDTH / 2, y: rowY(BANK_ROW) }
      return [
        ...PAD_XS.map((_, pad) => shower('petal', onPad(pad), 14, 3)),
        shower('star', middle, 18, 5),
        points(event.points, middle, 1.6, PAINT.yellow),
      ]
    }
    case 'hop':
    case 'time-low':
      return []
  }
}
