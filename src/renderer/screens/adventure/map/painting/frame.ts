import type { Daylight } from '@shared/settings'
import type { Dressed } from '@renderer/art/people/character'
import type { Point } from '../geometry'
import type { WorldProps } from '../types'
import type { Outing } from '../walking/outing'
import type { Camera } from './camera'
import type { StillLayer } from './still-layer'
import { stamp, type Drawing, type Pen, type Pose, type Sprites } from './sprites'

/** What a picture of the world depends on, besides who is where. */
export interface Setting extends Pick<WorldProps, 'leader' | 'highlight'> {
  readonly player: Dressed
  readonly daylight: Daylight
  readonly reducedMotion: boolean
  /** No next frame is coming, so nothing may be left half way in. */
  readonly isPaused: boolean
}

/** Everything needed to paint once. */
export interface Frame extends Setting {
  readonly pen: Pen
  readonly outing: Outing
  readonly camera: Camera
  readonly still: StillLayer
  readonly sprites: Sprites
  /** The clock of idle motion, which stands still when motion is reduced. */
  readonly seconds: number
}

/** Draws at a point of the map, once the picture is ready. */
export function show(
  { pen, sprites, camera }: Frame,
  drawing: Drawing,
  at: Point,
  pose?: Pose,
): void {
  const sprite = sprites.get(drawing)
  if (sprite) stamp(pen, sprite, camera.toCanvas(at), pose)
}

export const fraction = (value: number): number => value - Math.floor(value)
