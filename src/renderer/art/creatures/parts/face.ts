import { INK } from '../../type-colours'
import { curveThrough, type Curve } from '../drawing/curve'
import { at } from '../drawing/geometry'
import { line, patch, put, type Drawing } from '../drawing/shapes'
import { mix, WHITE } from '../drawing/tones'
import type { Palette } from '../palette'

export const MOODS = ['idle', 'blink', 'happy', 'surprised', 'cross', 'sad'] as const
export type Mood = (typeof MOODS)[number]

interface Eye {
  readonly width: number
  readonly height: number
  /** The iris's share of the eye: at 1 no white shows. */
  readonly iris: number
  /** How far down the lid comes, from -1 (wide open) to 0 (half shut). */
  readonly lid: number
  /** Positive when the lid dips towards the nose. */
  readonly slant: number
  readonly lashes?: boolean
  /** Shows the eyelid, which makes a half-shut eye drowsy rather than stern. */
  readonly heavy?: boolean
}

export const EYES = {
  button: { width: 10.5, height: 13, iris: 1.04, lid: -1, slant: 0 },
  bright: { width: 13, height: 15.5, iris: 0.8, lid: -1, slant: 0 },
  wide: { width: 14, height: 15.5, iris: 0.7, lid: -1, slant: 0 },
  sweet: { width: 11.5, height: 14.5, iris: 1.04, lid: -1, slant: 0, lashes: true },
  keen: { width: 13, height: 16, iris: 0.8, lid: -0.76, slant: 0.2 },
  fierce: { width: 13.5, height: 16, iris: 0.76, lid: -0.6, slant: 0.34 },
  regal: { width: 13, height: 15.5, iris: 0.86, lid: -0.8, slant: 0.02, lashes: true },
  sleepy: { width: 12.5, height: 14.5, iris: 0.9, lid: -0.24, slant: -0.06, heavy: true },
} satisfies Record<string, Eye>

const MOOD_EYES: Partial<Record<Mood, Partial<Eye>>> = {
  surprised: { width: 13.5, height: 17, iris: 0.5, lid: -1, slant: 0 },
  cross: { width: 13.5, iris: 0.66, lid: -0.28, slant: 0.62, heavy: false },
  sad: { iris: 0.9, lid: -0.58, slant: -0.45, heavy: false },
}

const THROAT = '#7c2c52'
const TONGUE = '#ff8c9c'

/** An ellipse with its top cut off by the lid. */
function eyeOutline({ width, height, lid, slant }: Eye, rim: number): Curve[] {
  const knots = Array.from({ length: 16 }, (_, i) => {
    const x = Math.cos((i * Math.PI) / 8)
    const y = Math.max(Math.sin((i * Math.PI) / 8), lid - x * slant + (lid > -1 ? x * x * 0.07 : 0))
    return { x: x * (width + rim), y: y * height + (y < 0 ? -1.7 : 0.8) * rim * Math.abs(y) ** 0.3 }
  })
  return [curveThrough(knots)]
}

function eyeball({ iris, lid }: Eye, colour: string): Drawing {
  const glint = Math.max(-0.42, lid / iris + 0.3)
  return [
    patch(INK, '0,0,1.04'),
    patch(mix(colour, INK, 0.42), '-0.86,-0.1! 0,0.1 0.86,-0.1! 0,0.88'),
    patch(colour, '-0.74,0.42! 0,0.4 0.74,0.42! 0,0.88'),
    patch(INK, '0,-0.14,0.56,0.62'),
    patch('#fff', `-0.3,${glint},0.37,0.31 | 0.42,0.26,0.16,0.13`),
  ]
}

function openEye(eye: Eye, { far, element }: Palette, side: number): Drawing {
  const { width, height, iris } = eye
  // The outline is mirrored for the left eye, and its contents are mirrored back to face the light.
  const mirror = at(0, 0, 1, 0, side)
  const gaze = at(-(1 - iris) * 9, (1 - iris) * 4, height * iris, 0, (side * width) / height)
  const lashes = patch(INK, '6,-10! 14,-11 20,-15! 17,-8! 20,-6! 12,0!')
  return put(
    mirror,
    eye.heavy
      ? [patch(INK, `0,0,${width + 1.6},${height + 1.4}`), patch(far, `0,0,${width},${height}`)]
      : [],
    patch(INK, eyeOutline(eye, 1.8)),
    eye.lashes ? lashes : [],
    patch(iris > 1 ? INK : WHITE, eyeOutline(eye, 0), put(gaze, eyeball(eye, element))),
  )
}

/** One eye about the origin. `side` is 1 for the eye on the right and -1 for the one on the left. */
export function drawEye(
  style: keyof typeof EYES,
  mood: Mood,
  palette: Palette,
  side: number,
): Drawing {
  if (mood === 'blink') return patch(INK, '-11,2,1.5 0,7,2.5 11,2,1.5')
  if (mood === 'happy') return patch(INK, '-10,5,1.8 0,-5,2.9 10,5,1.8')
  const eye = openEye({ ...EYES[style], ...MOOD_EYES[mood] }, palette, side)
  if (mood !== 'sad' || side < 0) return eye
  return [eye, patch(INK, '10,9! 16,20 10,26 4,20'), patch('#aee6ff', '10,13! 14,20 10,24 6,20')]
}

function gape(outline: string, ...teeth: Drawing[]): Drawing {
  const knots = outline.split(' ')
  return [
    patch(THROAT, outline, patch(TONGUE, '2,12,8,6'), teeth),
    line([...knots, knots[0]].join(' ')),
  ]
}

const tooth = (outline: string): Drawing => [patch(WHITE, outline), line(outline, INK, 1.7)]
const LAUGH = '-11,-2! 0,0 11,-3! 7,8 0,12 -7,8'
const WHISKER_LIP = '-11,0 -6,4 0,0! 6,4 12,-1'

export const MOUTHS = {
  smile: line('-9,0 0,4.5 10,-1'),
  cat: line(WHISKER_LIP),
  grin: gape(LAUGH),
  fangs: gape(LAUGH, patch(WHITE, '-9,-2! -6,5! -3,-1! | 3,-1! 6,4.5! 9,-3!')),
  smirk: [tooth('3,3.5! 7,9! 9,1!'), line('-11,1 0,4 12,-2')],
  buck: [tooth('-4.5,3! -4,10! 4,10! 4.5,3!'), line(WHISKER_LIP)],
  tongue: [
    patch(TONGUE, '-3,4! -2,12 4,14 9,9 8,1!'),
    line('-3,4 -2,12 4,14 9,9 8,1 | -11,0 0,4 12,-2'),
  ],
  tusks: [tooth('-11,2! -10,-6! -5,4!'), tooth('5,3.5! 10,-7! 11,1!'), line('-13,1 0,4.5 13,0')],
  song: gape('0,-1! 5,3 4,10 -1,12 -5,8 -4,1'),
} satisfies Record<string, Drawing>

const MOOD_MOUTHS: Partial<Record<Mood, Drawing>> = {
  happy: put(at(0, -1, 1.12), MOUTHS.grin),
  surprised: put(at(0, -1, 1.1), MOUTHS.song),
  cross: gape('-10,8! -6,1 6,1 10,8! 0,7', patch(WHITE, '0,1,10,3.6')),
  sad: line('-7,6 0,2 7,6'),
}

/** The face is lines and patches only, so no mood can move the silhouette. */
export function drawMouth(style: keyof typeof MOUTHS, mood: Mood): Drawing {
  return MOOD_MOUTHS[mood] ?? MOUTHS[style]
}
