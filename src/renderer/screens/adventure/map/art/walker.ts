import type { OutfitId } from '@game/adventure/ids'
import type { Direction } from '@shared/commands'
import { cape, GARMENTS } from '@renderer/art/props/garments'
import { HATS } from '@renderer/art/props/hats'
import type { Hat } from '@renderer/art/props/outfits'
import { looksOf, type Looks } from '@renderer/art/props/trainer'
import { fill, inked, line, rod, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade } from '@renderer/art/scenery/kit/colour'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { clipped, each, layers, mirroredPair, place } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import type { Drawing } from '../painting/sprites'
import { drawing } from './drawing'

type View = 'front' | 'back' | 'side'

/** The side view faces right, and is mirrored for walking left. */
const VIEWS: Record<Direction, View> = { down: 'front', up: 'back', left: 'side', right: 'side' }
/** How far forward the right foot is in each picture of a stride. */
const SWINGS = [0.6, 1, 0.6, -0.6, -1, -0.6] as const
const FACE = 'M-60-30H60V14C60 48 30 60 0 60S-60 48-60 14Z'
const NAPE = 'M-62-34H62Q70 40 30 50L16 44L0 54L-16 44L-30 50Q-70 40-62-34Z'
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

function head({ skin, hair, hairStyle, hat, hatColour, hatTrim }: Looks, view: View): string {
  const [behind, fringe] = hairStyle
  const eye = (x: number): string =>
    fill(oval(x, 15, 8.5, 11.5), INK) + fill(oval(x - 2, 10, 3.4), PAINT.white)
  const blush = (x: number): string => fill(oval(x, 33, 10, 6), PAINT.red, 0.35)
  const ears = mirroredPair(0, inked(oval(61, 18, 10, 12), skin, 6))
  const face = solid(FACE, skin, { outline: 8, depth: 6 })
  const locks = (shape: string): string => solid(shape, hair, { outline: 7, depth: 6 })
  const patch = view === 'back' ? FROM_BEHIND[hat] : undefined
  const views = {
    front: () => [
      locks(behind),
      ears,
      face,
      each([-25, 25], eye),
      each([-41, 41], blush),
      line('M-10 36q10 10 20 0', 5),
      locks(fringe),
    ],
    back: () => [
      ears,
      face,
      line(NAPE + behind, 14),
      fill(NAPE, hair),
      fill(behind, hair),
      line('M-22 10q-2 14 2 24M20 8q3 14-1 26', 4, shade(hair)),
    ],
    side: () => [
      place(-14, 0, locks(behind), { scale: 0.88 }),
      inked(oval(61, 26, 8, 7), skin, 6),
      face,
      eye(32),
      blush(16),
      line('M34 41q8 5 15-2', 5),
      locks('M-64-40Q-72 30-40 46Q-16 30-10-4Q10-2 22-18Q40-6 64-8V-40Z'),
      inked(oval(-18, 20, 9, 12), skin, 5),
    ],
  }
  return layers(
    ...views[view](),
    place(
      view === 'side' ? 4 : 0,
      -40,
      HATS[hat](hatColour, hatTrim) + (patch?.(hatColour, hatTrim) ?? ''),
      {
        turn: -3,
        mirrored: view !== 'front',
      },
    ),
  )
}

function arm({ skin, shirt, sleeves }: Looks): string {
  return layers(
    sleeves === 'long' ? rod('M0 8V52', 22, shirt, 6) : rod('M0 8V52', 17, skin, 6),
    inked(oval(0, 62, 14), skin, 6),
    sleeves === 'short' ? inked('M-16 0Q0-20 16 0L18 28Q0 36-18 28Z', shirt, 6) : '',
  )
}

/** From the hip, which is 90 above the ground. */
function leg({ skin, trousers, boots, sleeves }: Looks, view: View): string {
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

function torso(looks: Looks, outfit: OutfitId, view: View): string {
  const { shirt, trousers, scarf } = looks
  const plain = solid(TORSO, shirt, { outline: 7, depth: 7 })
  // Cut above the knee, so that the legs show their stride whatever is worn.
  if (view === 'front')
    return plain + clipped('M-150-20H150V180H62V130H-62V180H-150Z', GARMENTS[outfit](looks))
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
      looks.cape
        ? solid('M-36 0Q-62 60-70 140Q0 158 70 140Q62 60 36 0Z', looks.cape, { outline: 7 })
        : pack,
      collar,
    )
  const behind = looks.cape
    ? solid('M-14 0Q-64 50-92 130Q-50 152-10 136Z', looks.cape, { outline: 7 })
    : place(-30, 0, pack)
  return `${behind}<g transform="scale(.8 1)">${plain}${hips}${collar}</g>`
}

/** The neck is at the origin and the ground 182 below it, as in the trainer's portrait. */
function body(looks: Looks, outfit: OutfitId, view: View, swing: number): string {
  const [oneArm, oneLeg, trunk] = [arm(looks), leg(looks, view), torso(looks, outfit, view)]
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
  return layers(looks.cape && view === 'front' ? cape(looks.cape, looks.scarf) : '', limbs, trunk)
}

function picture(name: string, outfit: OutfitId, view: View, swing: number): Drawing {
  return drawing(JSON.stringify([name, outfit, view, swing]), [-48, -136, 48, 8], () => {
    const looks = looksOf(name, outfit)
    const bob = Math.abs(swing) === 1 ? -7 : 0
    // A larger head than in the portrait, so that the face reads at this size.
    const figure =
      body(looks, outfit, view, swing) +
      place(0, -64, head(looks, view), { scale: 1.14, turn: swing * 2 })
    return place(0, -54 + bob * 0.3, figure, { scale: 0.3 })
  })
}

/** The trainer seen walking one way: at rest, and in each picture of a stride. */
export function strideDrawings(name: string, outfit: OutfitId, facing: Direction) {
  const view = VIEWS[facing]
  return {
    standing: picture(name, outfit, view, 0),
    walking: SWINGS.map((swing) => picture(name, outfit, view, swing)),
  }
}
