import type { Daylight } from '@shared/settings'

import { FINDS } from '../art/tokens'
import { ORIGIN, type Point } from '../geometry'
import type { Chart } from '../charts/chart'
import type { Outing } from '../walking/outing'
import { paintAir, paintWater } from './ambience'
import { Camera, lensFor } from './camera'
import { figuresOf, type Figure } from './figures'
import type { Frame, Setting } from './frame'
import { paintFigure } from './paint-figure'
import { closeStillLayer, paintStillLayer, type StillLayer } from './still-layer'
import { paintGroundSigns, paintSigns } from './signs'
import { Sprites, type Pen } from './sprites'

const UNVEILING_SECONDS = 0.3

function findFigures({ outing, seconds }: Frame): Figure[] {
  return outing.finds.map(({ find, at }) => {
    const lift = 4 + 3 * Math.sin(seconds * 3 + find.id)
    return { drawing: FINDS[find.kind], at, width: 40, lift, pose: {}, floats: true }
  })
}

/** The bitmaps of one map, at one size and in one light, and the painting of an outing with them. */
export class MapPainter {
  readonly camera: Camera
  readonly sprites: Sprites
  /** Resolves when the still layer has been painted. */
  readonly ready: Promise<void>
  private still?: StillLayer
  private isClosed = false
  private shown?: Outing
  /** How much of the ground's plain colour still covers a still layer that has just come into view. */
  private veil = 1

  constructor(
    readonly chart: Chart,
    readonly daylight: Daylight,
    size: Point,
  ) {
    this.camera = new Camera(chart.plan, lensFor(chart.plan, size))
    const { scale } = this.camera.lens
    this.sprites = new Sprites(scale)
    this.ready = paintStillLayer(chart, daylight, scale).then((still) => {
      if (this.isClosed) closeStillLayer(still)
      else this.still = still
    })
  }

  /** Takes on a new size, if its bitmaps suit it. */
  adapt(size: Point): boolean {
    const lens = lensFor(this.chart.plan, size)
    const suits = lens.scale === this.camera.lens.scale
    if (suits) this.camera.lens = lens
    return suits
  }

  paint(pen: Pen, outing: Outing, setting: Setting, elapsed: number): void {
    const { camera, still } = this
    const isNew = outing !== this.shown
    this.shown = outing
    if (outing.trainer)
      camera.follow(outing.trainer.at, isNew || setting.reducedMotion ? Infinity : elapsed)
    if (isNew) this.veil = 1
    if (still) {
      this.paintOuting(pen, still, outing, setting)
      this.veil =
        setting.reducedMotion || setting.isPaused ? 0 : this.veil - elapsed / UNVEILING_SECONDS
    }
    if (this.veil <= 0) return
    pen.globalAlpha = this.veil
    const { light, ground } = this.chart.plan.biome
    pen.fillStyle = light(this.daylight, ground)
    pen.fillRect(...ORIGIN, ...camera.lens.pixels)
    pen.globalAlpha = 1
  }

  close(): void {
    this.isClosed = true
    if (this.still) closeStillLayer(this.still)
    this.still = undefined
    this.sprites.close()
  }

  private paintOuting(pen: Pen, still: StillLayer, outing: Outing, setting: Setting): void {
    const { camera, sprites } = this
    const { pixels } = camera.lens
    const frame = {
      ...setting,
      pen,
      outing,
      camera,
      still,
      sprites,
      seconds: setting.reducedMotion ? 0 : outing.seconds,
    }
    pen.drawImage(still.picture, ...camera.corner, ...pixels, ...ORIGIN, ...pixels)
    paintWater(frame)
    paintGroundSigns(frame)
    const figures = [...findFigures(frame), ...figuresOf(frame)].sort((a, b) => a.at[1] - b.at[1])
    for (const figure of figures) paintFigure(frame, figure)
    paintAir(frame)
    paintSigns(frame)
  }
}
