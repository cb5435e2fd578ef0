import { DIRECTIONS } from '@shared/commands'
import { arch, overshoot } from '@renderer/ui/motion/easing'
import { personDrawing, secretDrawing } from '../art/folk'
import { monsterDrawing } from '../art/monsters'
import { strideDrawings } from '../art/walker'
import type { Point } from '../geometry'
import type { Bystander } from '../walking/folk'
import type { Roamer } from '../walking/herd'
import { natureOf, type Nature } from '../walking/natures'
import { sizeOf } from '../walking/stops'
import type { Trainer } from '../walking/trainer'
import type { Frame } from './frame'
import type { Drawing, Pose } from './sprites'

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
export const LEADER_SIZE = 80
/** The distance walked in one picture of the trainer's stride. */
const STRIDE_STEP = 22

const WAVE_SECONDS = 1.6
const HOP_SECONDS = 0.3
const BLINK = { every: 4.3, seconds: 0.15 }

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

function personFigure(frame: Frame, bystander: Bystander): Figure {
  const { person, at, facesRight, greeting = Infinity } = bystander
  const { sprites, seconds, reducedMotion, isPaused } = frame
  const isStill = reducedMotion || isPaused
  const isBlinking = !isStill && (seconds + at[0]) % BLINK.every < BLINK.seconds
  const mood = greeting < WAVE_SECONDS ? 'glad' : isBlinking ? 'blink' : 'calm'
  const wanted = personDrawing(person.who, mood)
  return {
    drawing: sprites.get(wanted) ? wanted : personDrawing(person.who, 'calm'),
    at,
    width: 64,
    lift: !isStill && greeting < HOP_SECONDS ? 7 * arch(greeting / HOP_SECONDS) : 0,
    pose: { mirrored: !facesRight },
  }
}

/** It is no part of the still layer, so that finding it does not have the whole map painted again. */
function secretFigures({ outing, daylight }: Frame): Figure[] {
  const { secret, biome } = outing.chart.plan
  if (!secret || !outing.secret) return []
  const drawing = secretDrawing(secret[0], outing.secret.found, biome, daylight)
  return [{ drawing, at: secret[1], width: 0, lift: 0, pose: {}, floats: true }]
}

function partyFigures(frame: Frame, trainer: Trainer): Figure[] {
  const { facing, isMoving, walked, at } = trainer
  const { standing, walking } = strideDrawings(frame.player, facing)
  const stride = isMoving ? walking[Math.floor(walked / STRIDE_STEP) % walking.length] : undefined
  // Asking for every way of standing has them ready before the trainer first turns.
  const ready = DIRECTIONS.map((way) => strideDrawings(frame.player, way).standing)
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
  const { herd, folk, trainer } = frame.outing
  return [
    ...herd.roamers.map((roamer) => roamerFigure(frame, roamer)),
    ...folk.map((bystander) => personFigure(frame, bystander)),
    ...secretFigures(frame),
    ...(trainer ? partyFigures(frame, trainer) : []),
  ]
}
