import type { OutfitId } from '@game/adventure/ids'
import { isHeadCovered } from '@game/trainer/look'
import type { Direction } from '@shared/commands'
import type { Dressed } from '@renderer/art/people/character'
import { dressOf, type Dress } from '@renderer/art/people/dress'
import { cheekMarks, EAR_WEAR, GLASSES } from '@renderer/art/people/kit/extras'
import { eye } from '@renderer/art/people/kit/face'
import {
  earsOf,
  FACE,
  frontOfHair,
  hatOf,
  strands,
  trainerHead,
} from '@renderer/art/people/trainer-head'
import { cape, GARMENTS } from '@renderer/art/props/garments'
import type { Hat } from '@renderer/art/props/outfits'
import { fill, inked, line, rod, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade } from '@renderer/art/scenery/kit/colour'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { clipped, each, layers, place } from '@renderer/art/scenery/kit/svg'
import type { Drawing } from '../painting/sprites'
import { drawing } from './drawing'

type View = 'front' | 'back' | 'side'

/** The side view faces right, and is mirrored for walking left. */
const VIEWS: Record<Direction, View> = { down: 'front', up: 'back', left: 'side', right: 'side' }
/** How far forward the right foot is in each picture of a stride. */
const SWINGS = [0.6, 1, 0.6, -0.6, -1, -0.6] as const
const NAPE = 'M-63-20C-63-88 63-88 63-20Q68 40 30 50L16 44L0 54L-16 44L-30 50Q-68 40-63-20Z'
const WRAPPED_NAPE = 'M-62 12C-70-90 70-90 62 12Q0 50-62 12Z'
const SIDE_HAIR = 'M-64-20Q-70 30-40 46Q-16 30-10-4Q10-2 22-18Q40-6 64-8V-20C64-88-64-88-64-20Z'
const SIDE_HIJAB =
  'M-70-10C-70-96 66-90 66-18Q4-34-2 12Q0 54 48 60Q50 92 0 98Q-60 92-56 62Q-72 36-70-10Z'
const TORSO = 'M-32-4H32Q44 30 42 84H-42Q-44 30-32-4Z'

/** Patches over what some hats have at the front: a badge, a lamp, a pair of lenses. */
const FROM_BEHIND: Partial<Record<Hat, (colour: string, trim: string) => string>> = {
  'sailor-cap': (colour, band) =>
    fill(oval(0, -22, 24, 20), colour) +
    inked('M-68 12L-66-14Q0-30 66-14L68 12Q0-4-68 12Z', band, 6),
  helmet: (colour) =>
    solid('M-68 4Q-68-62 0-62T68 4Q0-10-68 4Z', colour, { outline: 6 }) +
    rod('M-80 11Q0-8 80 11', 10, colour, 5),
  goggles: (colour) =>
    solid('M-68 14Q-70-56 0-56T68 14Z', colour, {
      outline: 6,
      detail: line('M-72-6H72', 15, '#57466b'),
    }),
}

function backOfHead(dress: Dress): string {
  const { skin, hair, style, look } = dress
  const bare = earsOf(dress) + solid(FACE, skin, { outline: 8, depth: 6 })
  if (style.isStubble) return bare + clipped(FACE, fill(NAPE, hair, 0.55))
  const wound = style.hidesEars ? FACE : WRAPPED_NAPE
  const shapes = isHeadCovered(look) ? [wound, style.front] : [NAPE]
  if (style.behind) shapes.push(style.behind)
  return layers(
    bare,
    line(shapes.join(''), 14),
    each(shapes, (path) => fill(path, hair)),
    isHeadCovered(look) ? '' : line('M-22 6q-2 14 2 24M20 4q3 14-1 26', 4, shade(hair)),
    strands(dress),
  )
}

/** The hair that lies over the head, and the line where it meets the face. */
function sideHair(dress: Dress): string {
  const { look, style, hair } = dress
  if (style.isStubble) return frontOfHair(dress, SIDE_HAIR)
  if (style.hidesEars) return solid(SIDE_HIJAB, hair, { outline: 7, depth: 6 })
  if (isHeadCovered(look))
    return solid(style.front, hair, { outline: 7, depth: 6 }) + strands(dress)
  return fill(SIDE_HAIR, hair) + clipped('M-44-24H70V60H-44Z', line(SIDE_HAIR, 6))
}

function profile(dress: Dress): string {
  const { skin, hair, style, look } = dress
  const eyes = { shape: look.eyes, skin, x: 25, y: 14, size: 1.1 }
  const halfFace = cheekMarks(look) + eye(eyes, 'calm', 1) + GLASSES[look.glasses]()
  const ear = inked(oval(0, 0, 9, 12), skin, 5) + EAR_WEAR[look.ears]()
  return layers(
    style.isStubble || isHeadCovered(look) ? '' : line(SIDE_HAIR, 13),
    style.behind ? place(-10, 0, solid(style.behind, hair, { outline: 8 }), { scale: 0.92 }) : '',
    inked(oval(61, 26, 8, 7), skin, 6),
    solid(FACE, skin, { outline: 8, depth: 6 }),
    fill(oval(16, 33, 10, 6), PAINT.red, 0.35),
    place(7, 0, clipped('M2-30H54V60H2Z', halfFace)),
    line('M34 41q8 5 15-2', 5),
    sideHair(dress),
    style.hidesEars ? '' : place(-18, 20, ear, { mirrored: true }),
  )
}

function head(dress: Dress, view: View): string {
  if (view === 'front') return trainerHead(dress, 'calm')
  const { hat, hatColour, hatTrim, wearsHat } = dress
  const patch = view === 'back' && wearsHat ? FROM_BEHIND[hat]?.(hatColour, hatTrim) : undefined
  return layers(
    view === 'back' ? backOfHead(dress) : profile(dress),
    place(view === 'side' ? 4 : 0, -40, hatOf(dress) + (patch ?? ''), { turn: -3, mirrored: true }),
  )
}

function arm({ skin, shirt, sleeves }: Dress): string {
  return layers(
    sleeves === 'long' ? rod('M0 8V52', 22, shirt, 6) : rod('M0 8V52', 17, skin, 6),
    inked(oval(0, 62, 14), skin, 6),
    sleeves === 'short' ? inked('M-16 0Q0-20 16 0L18 28Q0 36-18 28Z', shirt, 6) : '',
  )
}

/** From the hip, which is 90 above the ground. */
function leg({ skin, trousers, boots, sleeves }: Dress, view: View): string {
  const boot =
    view === 'side'
      ? 'M-17 58H15Q16 68 28 72Q36 78 32 90H-17Z'
      : 'M-16 58H16Q24 76 20 90H-20Q-24 76-16 58Z'
  return layers(
    rod('M0 0V56', sleeves === 'long' ? 26 : 19, sleeves === 'long' ? trousers : skin, 6),
    view === 'side' ? rod('M0 0V16', 32, trousers, 6) : '',
    solid(boot, boots, { outline: 7, depth: 6 }),
  )
}

function torso(dress: Dress, outfit: OutfitId, view: View): string {
  const { shirt, trousers, scarf } = dress
  const plain = solid(TORSO, shirt, { outline: 7, depth: 7 })
  // Cut above the knee, so that the legs show their stride whatever is worn.
  if (view === 'front')
    return plain + clipped('M-150-20H150V180H62V130H-62V180H-150Z', GARMENTS[outfit](dress))
  const hips = solid(
    view === 'back' ? 'M-42 62H42L45 120H4L0 106L-4 120H-45Z' : 'M-42 62H42Q48 108 0 108T-42 62Z',
    trousers,
    { outline: 7, depth: 7 },
  )
  const collar = rod('M-28 6Q0 16 28 6', 11, scarf, 5)
  const pack =
    solid(slab(-32, 20, 64, 60, 18), PAINT.wood, { outline: 6, depth: 7 }) +
    inked(slab(-32, 20, 64, 26, 12), PAINT.bark, 5)
  if (view === 'back')
    return layers(
      plain,
      hips,
      dress.cape
        ? solid('M-36 0Q-62 60-70 140Q0 158 70 140Q62 60 36 0Z', dress.cape, { outline: 7 })
        : pack,
      collar,
    )
  const behind = dress.cape
    ? solid('M-14 0Q-64 50-92 130Q-50 152-10 136Z', dress.cape, { outline: 7 })
    : place(-30, 0, pack)
  return `${behind}<g transform="scale(.8 1)">${plain}${hips}${collar}</g>`
}

/** The neck is at the origin and the ground 182 below it, as in the trainer's portrait. */
function body(dress: Dress, outfit: OutfitId, view: View, swing: number): string {
  const [oneArm, oneLeg, trunk] = [arm(dress), leg(dress, view), torso(dress, outfit, view)]
  if (view === 'side') {
    return layers(
      place(0, 20, oneArm, { turn: -swing * 44 }),
      place(4, 92, oneLeg, { turn: swing * 32 }),
      place(-2, 92, oneLeg, { turn: -swing * 32 }),
      trunk,
      place(0, 20, oneArm, { turn: swing * 44 }),
    )
  }
  const limbs = each([-1, 1], (side) =>
    layers(
      place(side * 22, 92 - Math.max(0, side * swing) * 26 + Math.abs(swing) * 5, oneLeg),
      place(side * 38, 14, oneArm, {
        turn: -side * (20 + side * swing * 12),
        scale: 1 + side * swing * 0.1,
      }),
    ),
  )
  return layers(dress.cape && view === 'front' ? cape(dress.cape, dress.scarf) : '', limbs, trunk)
}

function picture(who: Dressed, view: View, swing: number): Drawing {
  return drawing(JSON.stringify([who, view, swing]), [-48, -136, 48, 8], () => {
    const dress = dressOf(who)
    const bob = Math.abs(swing) === 1 ? -7 : 0
    // A larger head than in the portrait, so that the face reads at this size.
    const figure =
      body(dress, who.outfit, view, swing) +
      place(0, -64, head(dress, view), { scale: 1.14, turn: swing * 2 })
    return place(0, -54 + bob * 0.3, figure, { scale: 0.3 })
  })
}

/** The trainer seen walking one way: at rest, and in each picture of a stride. */
export function strideDrawings(who: Dressed, facing: Direction) {
  const view = VIEWS[facing]
  return {
    standing: picture(who, view, 0),
    walking: SWINGS.map((swing) => picture(who, view, swing)),
  }
}
