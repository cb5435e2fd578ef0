import { solid } from '../../scenery/kit/brush'
import { layers, mirroredPair, place, type Point } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { flourish } from './face'
import { arm, limb, type Reach, type Sleeve } from './limbs'

/** Somebody from head to foot, drawn about the centre of the head. */
export interface Figure {
  readonly art: string
  /** How far the art reaches above its origin. */
  readonly crown: number
  /** How far below the origin the feet stand. */
  readonly ground: number
}

/** One hand holds a prop, on the left of the picture. The other acts out the mood. */
interface Parts extends Omit<Figure, 'art'> {
  readonly behind?: string
  readonly legs: string
  readonly body: string
  readonly head: string
  /** Lies over the body and the chin: a plait, a scarf. */
  readonly collar?: string
  /** The one on the right. */
  readonly shoulder: Point
  /** An arm's length, as a share of a grown-up's. */
  readonly reach?: number
  readonly sleeve: Sleeve
  readonly grip: Omit<Reach, 'hand'>
  readonly prop?: string
  /** Where the free hand is when calm. It is otherwise on the hip. */
  readonly rest?: Reach
}

const TILTS: Record<Mood, number> = {
  calm: -2,
  blink: -2,
  glad: 6,
  worried: -7,
  surprised: 0,
  sly: 5,
}
/** A worried head sinks between the shoulders, and a surprised one starts up. */
const RISES: Partial<Record<Mood, number>> = { worried: -4, surprised: 4 }

function gesture(mood: Mood, { shoulder: [x, y], reach = 1, rest }: Parts): Reach {
  const out = (across: number, down: number): Point => [x + across * reach, y + down * reach]
  const onHip: Reach = { elbow: out(62, 52), wrist: out(16, 76), hand: 'fist' }
  const gestures: Record<Mood, Reach> = {
    calm: rest ?? onHip,
    blink: rest ?? onHip,
    glad: {
      elbow: out(54, 22),
      wrist: [Math.max(92, x + 52 * reach), y - 36 * reach],
      hand: 'open',
    },
    worried: { elbow: out(30, 84), wrist: [30, 88], hand: 'fist' },
    surprised: { elbow: out(22, 70), wrist: out(48, 26), hand: 'open' },
    sly: onHip,
  }
  return gestures[mood]
}

/** A head as it is held in a mood, with the sign of that mood beside it. */
export const heldHead = (mood: Mood, head: string): string =>
  place(0, -(RISES[mood] ?? 0), head, { turn: TILTS[mood] })

export const moodSign = (mood: Mood): string => place(96, -34, flourish(mood))

export function figure(mood: Mood, parts: Parts): Figure {
  const { crown, ground, shoulder, sleeve } = parts
  const acting = arm(shoulder, gesture(mood, parts), sleeve)
  const holding = arm([-shoulder[0], shoulder[1]], { ...parts.grip, hand: 'fist' }, sleeve)
  // A hand that is raised to the chin goes over the collar, and otherwise the collar over the arm.
  const isAtChin = mood === 'worried'
  const art = layers(
    parts.behind ?? '',
    acting.behind,
    holding.behind,
    parts.legs,
    parts.body,
    parts.prop ?? '',
    holding.inFront,
    isAtChin ? '' : acting.inFront,
    parts.collar ?? '',
    heldHead(mood, parts.head),
    isAtChin ? acting.inFront : '',
    moodSign(mood),
  )
  return { art, crown, ground }
}

export const cloth = (path: string, colour: string, detail = ''): string =>
  solid(path, colour, { depth: 8, detail })

/** A pair of straight legs, `x` to each side, from the hips down into their shoes. */
export function standing(x: number, ground: number, width: number, colour: string, shoe: string) {
  return mirroredPair(0, limb(`M${x} 150V${ground - 24}`, width, colour) + place(x, ground, shoe))
}
