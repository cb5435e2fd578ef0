import { fill, inked, line, solid, stitches } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval } from '../scenery/kit/shapes'
import { layers, mirroredPair, place, repeat, svgDocument } from '../scenery/kit/svg'
import { closedCapsule } from '../scenery/parts/acorn-capsule'
import { daisyHead } from '../scenery/parts/flowers'
import { INK } from '../type-colours'

export type KeeperMood = 'idle' | 'blink' | 'happy' | 'sorry' | 'surprised' | 'sly'

const FUR = '#8d88a8'
const STRIPE = '#5b5378'
const SHIRT = '#ffd772'
const APRON = '#7b86e0'
const OUTLINE = 7

// The face is drawn about the origin; eyes and brows are the right-hand one of a pair.
const OPEN_EYE = layers(
  fill(oval(45, 0, 17, 19), INK),
  fill('M33 8Q45 14 57 8Q54 16 45 16T33 8Z', PAINT.bark),
  fill(oval(40, -7, 6) + oval(53, 3, 2.6), PAINT.white),
)
const SMILE = line('M0 46v10M-25 55q13 16 25 1q12 15 25-1', 5)
const LAUGH = layers(
  inked('M-25 56Q-10 62 0 55Q10 62 25 56Q22 86 0 86T-25 56Z', '#8f3652', 5),
  fill(oval(0, 77, 12, 6), PAINT.pink),
  line('M0 46v9', 5),
)
const FACES: Record<KeeperMood, { eye: string; brow: string; mouth: string; tilt: number }> = {
  idle: { eye: OPEN_EYE, brow: 'M38-46q14-9 28-1', mouth: SMILE, tilt: -3 },
  blink: { eye: line('M35 0q13 10 26 0', 6), brow: 'M38-46q14-9 28-1', mouth: SMILE, tilt: -3 },
  happy: { eye: line('M35 4q13-20 26 0', 6), brow: 'M38-52q14-11 28-2', mouth: LAUGH, tilt: 4 },
  sorry: {
    eye: OPEN_EYE,
    brow: 'M36-54q12 13 32 12',
    mouth: line('M0 46v10M-16 68q16-16 32 0', 5),
    tilt: -8,
  },
  surprised: {
    eye: fill(oval(47, -2, 9, 11), INK) + fill(oval(44, -6, 3), PAINT.white),
    brow: 'M36-58q14-16 30-2',
    mouth: line('M0 46v8', 5) + inked(oval(0, 70, 13, 15), '#8f3652', 5),
    tilt: 0,
  },
  sly: {
    eye: fill('M30-2L66-8Q66 16 48 16Q32 16 30-2Z', INK) + line('M24-1L72-9', 6),
    brow: 'M32-38L66-52',
    mouth: line('M0 46v12M-18 60Q10 72 32 52M27 47l10 8', 5),
    tilt: 6,
  },
}

function head(mood: KeeperMood): string {
  const { eye, brow, mouth } = FACES[mood]
  const skull =
    'M0-96C60-96 100-58 108-8L126 14L112 20L122 42L102 44C84 82 40 96 0 96S-84 82-102 44L-122 42L-112 20L-126 14L-108-8C-100-58-60-96 0-96Z'
  const ear =
    solid(oval(0, 0, 30, 31), PAINT.white, { outline: OUTLINE, depth: 5 }) +
    fill(oval(-2, 4, 18, 19), STRIPE)
  const markings = layers(
    fill('M14 26C20-20 24-60 34-100H76C92-50 96 4 78 26Q52 44 14 26Z', STRIPE),
    fill(oval(80, 48, 17, 10), PAINT.pink, 0.8),
  )
  const spectacle = layers(
    line('M78-6L104-16', 5, PAINT.yellow),
    fill(oval(48, -2, 30), '#e9f3ff'),
    eye,
    line(oval(48, -2, 30) + 'M0-9q10 0 18 5', 11),
    line(oval(48, -2, 30) + 'M0-9q10 0 18 5', 4.5, PAINT.yellow),
    line(brow, 8, PAINT.white),
  )
  return layers(
    mirroredPair(0, place(82, mood === 'sorry' ? -56 : -74, ear)),
    solid(skull, PAINT.white, { outline: OUTLINE, depth: 11, detail: mirroredPair(0, markings) }),
    fill('M-16-96H16V-88H-16Z', PAINT.white),
    inked('M-18-95q0-16 10-20q0 10 6 12q6-10 17-10q-4 10 3 18', PAINT.white, 6),
    mirroredPair(0, spectacle),
    mouth,
    inked('M-20 28Q0 18 20 28Q20 44 0 48Q-20 44-20 28Z', INK),
    line('M-9 29q6-3 12-2', 4, PAINT.stone),
    place(-84, -84, daisyHead(PAINT.pink), { scale: 0.8 }),
  )
}

function cloth(path: string): string {
  const checks = repeat(9, (index) => `M${-128 + index * 32}-20v250M-150 ${index * 32}h300`)
  return solid(path, SHIRT, {
    outline: OUTLINE,
    depth: 12,
    detail: line(checks, 11, PAINT.orange, 0.3),
  })
}

function body(): string {
  const apron = 'M-62 62Q0 72 62 62Q66 130 112 156L118 230H-118L-112 156Q-66 130-62 62Z'
  return layers(
    cloth('M-60 0Q-128 30-128 230H128Q128 30 60 0Z'),
    mirroredPair(0, inked('M40 70L50 4L68 8L60 70Z', shade(APRON), 5)),
    solid(apron, APRON, { outline: 6, depth: 13 }),
    stitches('M-50 96Q-56 140-98 166M50 96Q56 140 98 166', 3, tint(APRON, 2.4)),
    mirroredPair(0, inked(oval(48, 78, 7), PAINT.yellow)),
    place(0, 108, closedCapsule(), { scale: 0.26 }),
    mirroredPair(0, solid('M0 44Q24 22 40 28Q48 46 38 66Q20 66 0 48Z', PAINT.red, { depth: 6 })),
    inked(oval(0, 46, 11), PAINT.red, 5),
  )
}

/** An arm whose shoulder is the origin, with its paw resting on the apron. */
function arm(): string {
  return layers(
    solid('M0 66Q-30 52-56 64Q-74 80-62 100Q-40 120 6 112Z', FUR, { outline: OUTLINE, depth: 8 }),
    line('M-64 78l15 3M-61 95l15-1', 4),
    cloth('M-26-20Q26-10 48 62Q56 112 4 116L-4 62Q-24 30-26-20Z'),
    solid('M-16 58Q-6 54 4 58Q14 88 10 118Q0 124-12 118Q-8 88-16 58Z', PAINT.cream, {
      outline: 6,
      depth: 5,
    }),
  )
}

function wavingArm(): string {
  const pads = fill(
    oval(66, -42, 12, 10) + oval(52, -60, 4.5) + oval(66, -65, 4.5) + oval(80, -60, 4.5),
    PAINT.pink,
  )
  return layers(
    solid('M40 10Q30-30 38-58Q46-82 70-80Q98-74 96-44Q94-14 82 16Z', FUR, {
      outline: OUTLINE,
      depth: 7,
      detail: pads,
    }),
    cloth('M-26-20Q12-8 34 16L88 12Q90 72 48 72Q10 70-12 44Q-26 14-26-20Z'),
    solid('M30-2Q60-8 92 2Q96 14 90 22Q60 14 32 20Q24 10 30-2Z', PAINT.cream, {
      outline: 6,
      depth: 5,
    }),
  )
}

/** The shopkeeper, a badger, without legs. The centre of the head is at (220, 152). */
export function keeper(mood: KeeperMood): string {
  return layers(
    place(220, 224, body()),
    place(120, 262, arm(), { mirrored: true }),
    place(320, 262, mood === 'happy' ? wavingArm() : arm()),
    place(220, 152, head(mood), { turn: FACES[mood].tilt, scale: 1.06 }),
  )
}

/** ViewBox "0 0 440 440"; cut off by the bottom edge. */
export const keeperSvg = (mood: KeeperMood): string => svgDocument(440, 440, keeper(mood))
