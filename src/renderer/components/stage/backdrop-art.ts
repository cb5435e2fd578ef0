import type { Daylight } from '@shared/settings'
import { cacheBitmap, WIDTH_STEP } from '@renderer/art/bitmap-cache'
import { artOf } from '@renderer/art/gallery'
import { backdropSvg, type Scene } from '@renderer/art/scenery/backdrop'

export const STAGE_ASPECT = 1600 / 1000

export const backdropArt = artOf('backdrop', backdropSvg, STAGE_ASPECT)

export function prepareBackdrop(scene: Scene, daylight: Daylight): Promise<void> {
  const width =
    Math.ceil(Math.max(innerWidth, innerHeight * STAGE_ASPECT) / WIDTH_STEP) * WIDTH_STEP
  return cacheBitmap(backdropArt(scene, daylight), width)
}
