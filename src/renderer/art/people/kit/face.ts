import type { Option } from '@game/trainer/look'
import { fill, inked, line, patterned, solid } from '../../scenery/kit/brush'
import { PAINT, shade } from '../../scenery/kit/colour'
import { oval, twinkle } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '../../scenery/kit/svg'
import { INK } from '../../type-colours'
import type { Mood } from '../character'

// A face is drawn about the centre of a head that is some 120 across.

export interface Eyes {
  readonly shape: Option<'eyes'>
  readonly skin: string
  /** Where the one on the right is. */
  readonly x: number
  readonly y: number
  readonly size?: number
}

export interface Brows {
  readonly colour: string
  readonly weight: number
}

const ROUND_SOCKET = oval(0, 0, 10.5, 12)
const ALMOND_SOCKET = 'M-12 3Q-9-10 2-9Q10-8 13-1Q9 9 0 9Q-8 9-12 3Z'
const LASHES = 'M7-8l7-5M10-3l7-2'
/** Darker than the outline, so that it reads on every skin. */
const LINE = '#1f142e'
const MOUTH = '#8f3652'

/** The edge of an eyelid, from the nose outwards. */
const LIDS = { sleepy: 'M-15-6L15-4', worried: 'M-15-14L15-2', sly: 'M-15 0L15-4' }

function openEye({ shape, skin }: Eyes, mood: Mood, side: number): string {
  const socket = shape === 'almond' ? ALMOND_SOCKET : ROUND_SOCKET
  // The left eye is mirrored, so whatever must point the same way in both is turned back.
  const pupil = (x: number, y: number, radius: number): string =>
    fill(oval(x * side, y, radius, radius * 1.25), INK) +
    fill(oval((x - radius * 0.3) * side, y - radius * 0.45, radius * 0.38), PAINT.white)
  const white = (...inside: string[]): string =>
    patterned(socket, 2.8, fill(socket, PAINT.white), ...inside)
  const lid = (edge: string): string => fill(`${edge}V-20H-15Z`, shade(skin, 0.7)) + line(edge, 4)

  if (mood === 'surprised') return place(0, -1, white(pupil(0, 0, 3.8)), { scale: 1.22 })
  if (mood === 'worried') return white(pupil(-1, 1, 6.6), lid(LIDS.worried))
  if (mood === 'sly') return white(pupil(4.5, 3, 6), lid(LIDS.sly))
  if (shape === 'sleepy') return white(pupil(1, 2, 7.4), lid(LIDS.sleepy))
  if (shape === 'wide') return white(pupil(1, 0.5, 6.8))
  if (shape === 'almond') return white(pupil(1, 0, 6.8)) + line('M-12 2Q-9-10 2-9Q10-8 15-2', 4)
  return fill(oval(0, 0.5, 9.6, 11.4), PAINT.white, 0.9) + pupil(0, 0, 7.9)
}

/** `side` is 1 for the eye on the right of the picture, and -1 for the other. */
export function eye(eyes: Eyes, mood: Mood, side: 1 | -1): string {
  const shut = { glad: 'M-10 4Q0-12 10 4', blink: 'M-10 1Q0 9 10 1' }
  const isShut = mood === 'glad' || mood === 'blink'
  const art = isShut ? line(shut[mood], 4.8, LINE) : openEye(eyes, mood, side)
  const lashes = eyes.shape === 'lashes' ? line(isShut ? 'M9 1l7-3' : LASHES, 3) : ''
  return place(side * eyes.x, eyes.y, art + lashes, { mirrored: side < 0, scale: eyes.size })
}

const RESTING_BROW = 'M-9-19Q1-24 11-19'
/** The left and the right, each from the nose outwards and about the centre of its eye. */
const BROWS: Record<Mood, readonly [string, string?]> = {
  calm: [RESTING_BROW],
  blink: [RESTING_BROW],
  glad: ['M-9-20Q1-28 11-20'],
  worried: ['M-11-27Q-2-18 13-16'],
  surprised: ['M-10-26Q1-36 12-25'],
  sly: ['M-12-13L11-19', 'M-9-22Q2-34 13-24'],
}

export function eyesAndBrows(mood: Mood, eyes: Eyes, { colour, weight }: Brows): string {
  const [left, right = left] = BROWS[mood]
  return each([-1, 1] as const, (side) => {
    const path = side < 0 ? left : right
    const brow = line(path, weight + 2.4) + line(path, weight - 1.6, colour)
    return eye(eyes, mood, side) + place(side * eyes.x, eyes.y, brow, { mirrored: side < 0 })
  })
}

const SMILE = 'M-10 0q10 10 20 0'

function openMouth(path: string, teeth: string): string {
  return patterned(
    path,
    3.6,
    fill(path, MOUTH),
    fill(oval(1, 18, 10, 8), PAINT.pink),
    fill(teeth, PAINT.white),
  )
}

/** `resting` is the line that it makes when calm. */
export function mouth(mood: Mood, y: number, size = 1, resting = SMILE): string {
  const shapes: Record<Mood, () => string> = {
    calm: () => line(resting, 4.2, LINE),
    blink: () => line(resting, 4.2, LINE),
    glad: () => openMouth('M-16-3Q0 1 16-3Q14 18 0 18T-16-3Z', 'M-16-4H16V2Q0 6-16 2Z'),
    worried: () => line('M-12 8q3-8 8-6q4 3 8-1q5-1 8 7', 4.2, LINE),
    surprised: () => openMouth(oval(0, 7, 8, 10), 'M-8-4H8V0H-8Z'),
    sly: () => line('M-10 5Q5 10 15-3M12-6l6 4', 4.2, LINE),
  }
  return place(0, y, shapes[mood](), { scale: size })
}

/** `brow` is half the head's width at the eyes. The chin is pointed if `jaw` is much less. */
export function skull(skin: string, brow: number, jaw: number, chin: number, marks = ''): string {
  const path =
    `M${-brow}-6C${-brow}-78 ${brow}-78 ${brow}-6C${brow + jaw / 12} 26 ${jaw} ${chin} 0 ${chin}` +
    `S${-brow - jaw / 12} 26 ${-brow}-6Z`
  return solid(path, skin, { outline: 5.5, depth: 6, detail: marks })
}

export function ears(skin: string, x: number, y = 12, size = 1): string {
  const ear = inked(oval(0, 0, 10, 12), skin, 4.6) + line('M1-5q5 4 1 9', 2.6, shade(skin, 1.8))
  return mirroredPair(0, place(x, y, ear, { scale: size }))
}

export const blush = (x: number, y: number, strength = 0.35, size = 10): string =>
  mirroredPair(0, fill(oval(x, y, size, size * 0.65), PAINT.red, strength))

export const freckles = (skin: string, x: number, y: number): string =>
  mirroredPair(0, line(`M${x} ${y}h0m8-3h0m1 8h0m7-4h0m-23 0h0`, 3.4, shade(skin, 2.4)))

/** A nose that is open at the top, so that it grows out of the face. */
export const nose = (skin: string, path: string): string =>
  fill(path, shade(skin, 0.45)) + line(path, 3.4)

export const plaster = (): string =>
  inked('M-14-5H14Q18 0 14 5H-14Q-18 0-14-5Z', PAINT.cream, 2.4) +
  fill('M-5-4H5V4H-5Z', PAINT.blossom)

/** What a picture book draws in the air beside a head. */
export function flourish(mood: Mood): string {
  const ticks = 'M-6-12l2-17M6-4l13-13M11 9l17-3'
  const signs: Partial<Record<Mood, string>> = {
    worried: layers(
      inked('M0-14Q11 2 9 8Q6 15 0 15T-9 8Q-11 2 0-14Z', '#a8e0ff', 3),
      line('M-4 5q0 4 2 5', 2.4, PAINT.white),
    ),
    surprised: line(ticks, 9) + line(ticks, 4, PAINT.yellow),
    sly: inked(twinkle(4, -4, 14), PAINT.yellow, 2.6),
  }
  return signs[mood] ?? ''
}
