import { fill, inked, line, patterned, rod, shadow, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, slab, star } from '../scenery/kit/shapes'
import { each, layers, mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import { guardianGate } from '../scenery/parts/waymarks'

/* Each stands on the origin and is about 130 tall. They are seen small, so their lines are bold. */

const BOLD = { outline: 6, depth: 7 }

function crossedFlags(colour: string, emblem: string): string {
  const flag = rod('M0 0V-112', 7, PAINT.wood, 5) + solid('M4-110L50-94L4-66Z', tint(colour), BOLD)
  const shield = solid('M-34-72Q0-84 34-72Q38-22 0 0Q-38-22-34-72Z', colour, BOLD)
  return layers(mirroredPair(0, place(-14, -4, flag, { turn: 22 })), shield, emblem)
}

const duel = (): string =>
  crossedFlags(PAINT.blue, inked('M6-66L-14-38H-2L-6-16L15-46H3Z', PAINT.yellow, 4))

const champion = (): string =>
  crossedFlags(
    PAINT.red,
    inked(star(0, -43, 22), PAINT.yellow, 4) +
      solid('M-26-78L-30-116L-13-101L0-124L13-101L30-116L26-78Z', PAINT.yellow, BOLD),
  )

function camp(): string {
  return layers(
    rod('M-8-100V-126', 4, PAINT.wood),
    inked('M-6-128l26 9l-26 9Z', PAINT.red),
    solid('M-8-104Q-30-44-68-2H52Q14-44-8-104Z', PAINT.orange, BOLD),
    inked('M-8-66Q-16-30-32-2H16Q0-30-8-66Z', '#573c66', 5),
    rod('M28 4L66-4M30-4L64 4', 6, PAINT.bark),
    inked('M47-6C20-10 34-36 46-54C52-38 74-12 47-6Z', PAINT.red, 5),
    fill('M47-9C35-12 42-24 47-32C51-24 59-12 47-9Z', PAINT.yellow),
  )
}

function pedlar(): string {
  const awning = 'M-46-116H46L64-78Q48-64 32-78Q16-64 0-78Q-16-64-32-78Q-48-64-64-78Z'
  return layers(
    rod('M-46-40V-84M46-40V-84M46-30L70-42', 5, PAINT.wood),
    inked(oval(-22, -54, 13), PAINT.teal, 5),
    inked(slab(4, -68, 24, 26), PAINT.yellow, 5),
    solid(slab(-54, -48, 108, 32), PAINT.wood, BOLD),
    patterned(
      awning,
      6,
      fill(awning, PAINT.cream),
      fill('M-46-120H-23L-32-60H-70ZM0-120H23L32-60H0Z', PAINT.violet),
    ),
    mirroredPair(0, inked(oval(28, -14, 17), PAINT.red, 6) + inked(oval(28, -14, 4), PAINT.cream)),
  )
}

function tutor(): string {
  return layers(
    rod('M-38 0L-14-120M38 0L14-120', 7, PAINT.wood, 5),
    solid(slab(-56, -112, 112, 78, 8), PAINT.wood, BOLD),
    inked(slab(-44, -101, 88, 55, 4), shade(PAINT.pine, 1.4), 4),
    line('M-30-62Q-8-100 24-72M26-88L27-69L9-67', 6, PAINT.white),
    inked(oval(52, -14, 16, 15), PAINT.red, 5),
    line('M52-27q0-8 7-12', 5),
  )
}

function event(): string {
  return layers(
    rod('M0 0V-50', 13, PAINT.bark, 5),
    place(
      0,
      -84,
      solid('M-46-42H36L62 0L36 42H-46Z', PAINT.pink, BOLD) +
        line('M-16-14C-16-36 18-36 16-14C15-3 0-4 0 9M0 26v1', 10),
      { turn: -7 },
    ),
    each([-26, 24], (x) => inked(`M${x - 12} 2l3-20l8 12l5-18l6 16l7-9l-3 19Z`, PAINT.leaf)),
  )
}

const LANDMARKS = {
  duel,
  champion,
  camp,
  pedlar,
  tutor,
  event,
  guardian: (): string => place(0, 0, guardianGate(), { scale: 0.52 }),
}
type Landmark = keyof typeof LANDMARKS

/** What marks a kind of stop on the map. */
export const landmarkSvg = (landmark: Landmark): string =>
  svgDocument(160, 160, shadow(80, 146, 60, 11), place(80, 144, LANDMARKS[landmark]()))
