import { DIRECTIONS } from '@shared/commands'
import { overshoot } from '../../motion/easing'
import { monsterDrawing } from '../art/monsters'

import { RIPPLE, SHADOW } from '../art/tokens'
import { strideDrawings } from '../art/walker'
import { boxAt, minus, ORIGIN, overlaps, plus, type Point } from '../geometry'
import { isTall } from '../maps/chart'
import type { Roamer } from '../walking/herd'
import { natureOf, type Nature } from '../walking/natures'
import { sizeOf } from '../walking/stops'
import type { Trainer } from '../walking/trainer'
import { fraction, show, type Frame } from './frame'
import { penFor, stamp, type Drawing, type Pose } from './sprites'

/** Somebody, as they are to be drawn now. */
export interface Figure {
  readonly drawing: Drawing
  readonly at: Point
  /** Of its shadow. */
  readonly width: number
  /** How far it is off the ground. */
  readonly lift: number
  readonly pose: Pose
  readonly floats?: boolean
}

const POP_SECONDS = 0.6
const LEADER_SIZE = 80
const WADING_DEPTH = 12
/** The distance walked in one picture of the trainer's stride. */
const STRIDE_STEP = 22
/** Tall grass would swallow a small monster if it did not stand a little proud of it. */
const GRASS_LIFT = 13
/** A tall prop lets whoever is behind it show through. */
const TALL_PROP_OPACITY = 0.68

export const isAsleep = ({ nature, goal, watching, restLeft, wanderer }: Roamer): boolean =>
  nature.naps === true && !goal && !watching && restLeft > 1 && wanderer.role === 'wild'

/** How far a new arrival is out of the grass, from 0 to 1. */
export const poppedUp = ({ reducedMotion, isPaused }: Frame, { age }: Roamer): number =>
  reducedMotion || isPaused ? 1 : Math.min(age / POP_SECONDS, 1)

/** The bounce and sway of a gait, `walked` units into a walk or at rest. */
function bearing(frame: Frame, gait: Nature['gait'], walked: number | undefined, phase: number) {
  const breath = Math.sin(frame.seconds * 2.4 + phase)
  if (gait === 'float') return { lift: 16 + breath * 5, turn: 0 }
  if (walked === undefined || frame.reducedMotion)
    return { lift: Math.max(0, breath) * 1.6, turn: 0 }
  const swing = Math.sin(walked / (gait === 'hop' ? 15 : 7))
  return gait === 'hop'
    ? { lift: Math.abs(swing) * 11, turn: 0 }
    : { lift: Math.abs(swing) * 2, turn: swing * 0.07 }
}

function roamerFigure(frame: Frame, roamer: Roamer): Figure {
  const { wanderer, nature, at } = roamer
  const { lift, turn } = bearing(frame, nature.gait, roamer.goal && roamer.walked, wanderer.id)
  const grown = poppedUp(frame, roamer)
  const awake = monsterDrawing(wanderer.monster, wanderer.form, sizeOf(roamer))
  const asleep =
    isAsleep(roamer) && monsterDrawing(wanderer.monster, wanderer.form, sizeOf(roamer), 'blink')
  return {
    drawing: asleep && frame.sprites.get(asleep) ? asleep : awake,
    at,
    width: sizeOf(roamer) * 0.7,
    lift: lift + 140 * grown * (1 - grown),
    pose: { turn, mirrored: roamer.facesRight, size: overshoot(grown) },
    floats: nature.gait === 'float',
  }
}

function partyFigures(frame: Frame, trainer: Trainer): Figure[] {
  const { facing, isMoving, walked, at } = trainer
  const { standing, walking } = strideDrawings(frame.trainerName, frame.outfit, facing)
  const stride = isMoving ? walking[Math.floor(walked / STRIDE_STEP) % walking.length] : undefined
  // Asking for every way of standing has them ready before the trainer first turns.
  const ready = DIRECTIONS.map(
    (way) => strideDrawings(frame.trainerName, frame.outfit, way).standing,
  )
  ready.forEach((one) => frame.sprites.get(one))
  const figure = {
    drawing: stride && frame.sprites.get(stride) ? stride : standing,
    at,
    width: 56,
    lift: 0,
    pose: { mirrored: facing === 'left' },
  }
  if (!frame.leader) return [figure]

  const { monster, gleaming } = frame.leader
  const { leader } = trainer
  const floats = natureOf(monster).gait === 'float'
  const { lift } = bearing(
    frame,
    floats ? 'float' : 'hop',
    leader.isMoving ? leader.walked / 2 : undefined,
    0,
  )
  const drawing = monsterDrawing(monster, gleaming ? 'gleaming' : 'normal', LEADER_SIZE)
  return [
    { drawing, at: leader.at, width: 56, lift, pose: { mirrored: leader.facesRight }, floats },
    figure,
  ]
}

export function figuresOf(frame: Frame): Figure[] {
  const { herd, trainer } = frame.outing
  return [
    ...herd.roamers.map((roamer) => roamerFigure(frame, roamer)),
    ...(trainer ? partyFigures(frame, trainer) : []),
  ]
}

let scratch: OffscreenCanvasRenderingContext2D | undefined

/**
 * The scene already shows every prop, so a figure is drawn aside, the props in front of it are cut
 * out of it, and what is left goes on top. That costs far less than drawing the props each frame.
 */
export function paintFigure(
  frame: Frame,
  { drawing, at, width, lift, pose, floats }: Figure,
): void {
  const { pen, camera, scene, outing } = frame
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

  scratch.clearRect(...ORIGIN, scratch.canvas.width, scratch.canvas.height)
  scratch.globalCompositeOperation = 'source-over'
  stamp(scratch, sprite, onScratch(feet), pose)
  scratch.globalCompositeOperation = 'destination-out'
  for (const fixture of outing.chart.fixtures) {
    const mask =
      fixture.at[1] > at[1] && overlaps(fixture.box, box) && scene.masks.get(fixture.prop)
    if (!mask) continue
    const opacity = isTall(fixture.box) ? TALL_PROP_OPACITY : 1
    stamp(scratch, mask, onScratch(fixture.at), { ...fixture, opacity })
  }
  pen.drawImage(scratch.canvas, 0, 0, across, down, ...corner, across, down)
}
