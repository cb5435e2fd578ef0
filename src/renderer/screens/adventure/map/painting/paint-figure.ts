import { RIPPLE, SHADOW } from '../art/tokens'
import { boxAt, minus, ORIGIN, overlaps, plus, type Point } from '../geometry'
import { isTall } from '../charts/chart'
import type { Figure } from './figures'
import { fraction, show, type Frame } from './frame'
import { penFor, stamp } from './sprites'

const WADING_DEPTH = 12
/** Tall grass would swallow a small monster if it did not stand a little proud of it. */
const GRASS_LIFT = 13
/** A tall prop lets whoever is behind it show through. */
const TALL_PROP_OPACITY = 0.68

let scratch: OffscreenCanvasRenderingContext2D | undefined

/**
 * The still layer already shows every prop, so a figure is drawn aside, the props in front of it are cut
 * out of it, and what is left goes on top. That costs far less than drawing the props each frame.
 */
export function paintFigure(
  frame: Frame,
  { drawing, at, width, lift, pose, floats }: Figure,
): void {
  const { pen, camera, still, outing } = frame
  const { scale } = camera.lens
  const { land } = outing.chart
  const wades = !floats && land.surfaceAt(at) === 'shallows'
  const grassiness = land.grassinessAt(at)
  const feet = plus(at, [0, wades ? WADING_DEPTH - lift / 3 : -lift - GRASS_LIFT * grassiness])
  const box = boxAt(feet, drawing.box, 1.15)
  const sprite = frame.sprites.get(drawing)
  if (!sprite || !overlaps(box, camera.view)) return

  const [left, top] = camera.toCanvas([box[0], box[1]])
  const corner: Point = [Math.floor(left), Math.floor(top)]
  const bottom = wades ? at[1] + 2 : box[3]
  const [across, down] = [
    Math.ceil((box[2] - box[0]) * scale),
    Math.ceil((bottom - box[1]) * scale),
  ]
  if (!scratch || scratch.canvas.width < across || scratch.canvas.height < down) {
    scratch = penFor(Math.max(across, down), Math.max(across, down))
  }
  const onScratch = (point: Point): Point => minus(camera.toCanvas(point), corner)

  if (wades) {
    const spread = fraction(frame.seconds * 0.7 + width)
    show(frame, RIPPLE, at, { size: width / 64 })
    show(frame, RIPPLE, at, { size: (width / 64) * (1 + spread * 0.7), opacity: 1 - spread })
  } else show(frame, SHADOW, at, { size: width / 100, opacity: 1 - grassiness })

  const inFront = outing.chart.fixtures.filter((one) => one.at[1] > at[1] && overlaps(one.box, box))
  if (inFront.length === 0 && !wades) return stamp(pen, sprite, camera.toCanvas(feet), pose)

  scratch.clearRect(...ORIGIN, across, down)
  scratch.globalCompositeOperation = 'source-over'
  stamp(scratch, sprite, onScratch(feet), pose)
  scratch.globalCompositeOperation = 'destination-out'
  for (const fixture of inFront) {
    const mask = still.masks.get(fixture.prop)
    if (!mask) continue
    const opacity = isTall(fixture.box) ? TALL_PROP_OPACITY : 1
    stamp(scratch, mask, onScratch(fixture.at), { ...fixture, opacity })
  }
  pen.drawImage(scratch.canvas, 0, 0, across, down, ...corner, across, down)
}
