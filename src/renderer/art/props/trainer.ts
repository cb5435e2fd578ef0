import type { OutfitId } from '@game/adventure/ids'
import { fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { chance } from '../scenery/kit/scatter'
import { oval, scalloped } from '../scenery/kit/shapes'
import { cycle, layers, mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import { INK } from '../type-colours'
import { cape, GARMENTS } from './garments'
import { HATS } from './hats'
import { WARDROBE, type Outfit } from './outfits'

type TrainerPose = 'stand' | 'wave'

const SKINS = ['#ffdfc4', '#f7c79b', '#e0a574', '#bd7f55', '#96603f'] as const
const HAIR_COLOURS = ['#54405e', '#7d4b36', '#d9673a', '#e8b04a', '#4d5586'] as const
const SHIRTS = [PAINT.cream, PAINT.yellow, PAINT.pink, '#bfe6ff', PAINT.lime] as const
const DUNGAREES = ['#5588dd', '#3aa58c', '#9273d8', '#d9695c'] as const
const SCARVES = [PAINT.red, PAINT.teal, PAINT.orange, PAINT.violet] as const

/** Two shapes about the centre of the head. */
type HairStyle = readonly [behind: string, fringe: string]

const HAIR_STYLES = [
  [
    'M-66-30L-78 6L-66 4L-66 28H66L66 4L78 6L66-30Z',
    'M-64-40V2Q-48-8-42-24Q-30-10-14-10L-16-24Q4-8 26-12L22-24Q42-22 64 2V-40Z',
  ],
  [
    'M-64-34Q-88 20-72 56Q-40 68 0 50Q40 68 72 56Q88 20 64-34Z',
    'M-64-40V10Q-20-4 8-30Q30-2 64 8V-40Z',
  ],
  [
    scalloped(0, 2, 76, 50, 13),
    'M-64-40V-4q14 6 20-12q14 12 26-2q16 12 30-2q14 14 28 2q8 18 24 14V-40Z',
  ],
  [
    scalloped(-72, 42, 19, 26, 6) + scalloped(72, 42, 19, 26, 6),
    'M-64-40V16Q-50 0-48-14Q0-6 48-14Q50 0 64 16V-40Z',
  ],
] as const

export interface Looks extends Outfit {
  skin: string
  hair: string
  hairStyle: HairStyle
}

/** The face and hair that go with `name`, and the colours of `outfit` on that trainer. */
export function looksOf(name: string, outfit: OutfitId = 'explorer'): Looks {
  const between = chance(name)
  const pick = <T>(items: readonly [T, ...T[]]): T =>
    cycle(items, Math.floor(between(0, items.length)))
  const person = {
    skin: pick(SKINS),
    hair: pick(HAIR_COLOURS),
    hairStyle: pick<HairStyle>(HAIR_STYLES),
  }
  if (outfit !== 'explorer') return { ...person, ...WARDROBE[outfit] }
  const dyes = { shirt: pick(SHIRTS), trousers: pick(DUNGAREES), scarf: pick(SCARVES) }
  return { ...person, ...WARDROBE.explorer, ...dyes, hatTrim: dyes.scarf }
}

function head(
  { skin, hair, hairStyle, hat, hatColour, hatTrim }: Looks,
  pose: TrainerPose,
): string {
  const [behind, fringe] = hairStyle
  const cheek = fill(oval(25, 14, 7.5, 10), INK) + fill(oval(40, 31, 10, 6), PAINT.red, 0.35)
  const mouth =
    pose === 'wave'
      ? inked('M-12 33H12Q10 48 0 48T-12 33Z', '#b8465e', 3.5)
      : line('M-10 35q10 10 20 0', 4)
  return layers(
    solid(behind, hair, { outline: 6, depth: 6 }),
    mirroredPair(0, inked(oval(61, 18, 10, 12), skin, 5)),
    solid('M-60-30H60V14C60 48 30 60 0 60S-60 48-60 14Z', skin, { outline: 6, depth: 6 }),
    mirroredPair(0, cheek),
    fill(oval(-27, 10, 3.2) + oval(23, 10, 3.2), PAINT.white),
    line('M-3 25q3 2 6 0', 3, shade(skin, 2)),
    mouth,
    solid(fringe, hair, { depth: 4 }),
    place(0, -40, HATS[hat](hatColour, hatTrim), { turn: -3 }),
  )
}

function openHand(skin: string): string {
  const hand = 'M-9 10Q-24 0-21-6Q-17-9-12-4Q-16-22-8-22Q-2-28 4-23Q14-24 14-12Q16 8 7 11Z'
  return inked(hand, skin, 5) + line('M-4-21v8M5-21l-1 8', 2.5)
}

function arm({ skin, shirt, sleeves }: Looks, waving: boolean): string {
  const bones = waving ? 'M0 10Q-8 56 26 70' : 'M0 10Q5 36 0 56'
  const limb = layers(
    sleeves === 'long' ? rod(bones, 22, shirt, 5) : rod(bones, 16, skin, 5),
    waving
      ? place(34, 74, openHand(skin), { turn: 112 })
      : solid(oval(0, 64, 13), skin, { depth: 4 }),
    sleeves === 'short' ? solid('M-15 0Q0-20 15 0L19 28Q2 36-15 28Z', shirt, { depth: 5 }) : '',
  )
  return place(36, 14, limb, { turn: waving ? -88 : -22 })
}

function body(looks: Looks, pose: TrainerPose, outfit: OutfitId): string {
  const { skin, shirt, boots } = looks
  const leg = layers(
    rod('M22 110V150', 18, skin, 5),
    inked('M9 140H35V156H9Z', PAINT.cream, 5),
    solid('M7 152H37Q38 162 48 166Q56 172 52 182H7Z', boots, { depth: 6 }),
  )
  return layers(
    looks.cape ? cape(looks.cape, looks.scarf) : '',
    mirroredPair(0, leg),
    place(0, 0, arm(looks, false), { mirrored: true }),
    arm(looks, pose === 'wave'),
    solid('M-30-4H30Q42 30 40 76H-40Q-42 30-30-4Z', shirt, { depth: 7 }),
    GARMENTS[outfit](looks),
  )
}

/** A young explorer, who always looks the same for the same name. ViewBox "0 0 380 380"; feet at y = 372. */
export function trainerSvg(pose: TrainerPose, name: string, outfit: OutfitId = 'explorer'): string {
  const looks = looksOf(name, outfit)
  return svgDocument(
    380,
    380,
    place(190, 188, body(looks, pose, outfit)),
    place(190, 128, head(looks, pose), { turn: pose === 'wave' ? -5 : 0 }),
  )
}
