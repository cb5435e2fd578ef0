import { fill, inked, line, patterned, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, slab, star } from '@renderer/art/scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { closedCapsule } from '@renderer/art/scenery/parts/acorn-capsule'
import { airBalloon, bellTower, cottage } from '@renderer/art/scenery/parts/buildings'
import { balloons, bigWheel } from '@renderer/art/scenery/parts/fairground'
import { berry } from '@renderer/art/scenery/parts/foliage'
import { lampGlass, lantern } from '@renderer/art/scenery/parts/lights'
import { barrel, basket, capsuleBasket, jar } from '@renderer/art/scenery/parts/wares'
import { guardianGate, pennant } from '@renderer/art/scenery/parts/waymarks'
import { INK } from '@renderer/art/type-colours'
import { lamplight, scaled, type Prop } from './prop'
import { archway, block, GLOOM, pawMark, planking, post, roof, roundWindow } from './materials'

export function awning(halfWidth: number, colour: string): string {
  const stripe = halfWidth / 4
  const shape = `M${12 - halfWidth}-30H${halfWidth - 12}L${halfWidth} 0${`q${-stripe / 2} 20 ${-stripe} 0`.repeat(8)}Z`
  const stripes = repeat(
    4,
    (index) =>
      `M${-halfWidth + index * 2 * stripe} 20v-20l${9 - index * 6}-32h${stripe}l${index * 6 - 9} 32v20Z`,
  )
  return patterned(
    shape,
    3.5,
    fill(shape, PAINT.white),
    fill(stripes, colour),
    fill(`M-200 0H200V20H-200Z`, INK, 0.12),
  )
}

function shop(daylight: Daylight): string {
  const display = (wares: string): string =>
    inked(slab(-32, -86, 64, 56), lampGlass(daylight), 3.5) +
    wares +
    block(-37, -34, 74, 10, PAINT.wood)
  return layers(
    shadow(14, 2, 160, 18),
    block(62, -246, 26, 60, PAINT.stone),
    block(-124, -140, 248, 142, PAINT.cream, fill('M-130-20H130V4H-130Z', PAINT.teal)),
    place(0, -134, roof(146, 88, PAINT.teal)),
    solid(archway(27, 86), PAINT.red, { outline: 3.5, depth: 6 }),
    place(0, -56, roundWindow(daylight, 12)),
    fill(oval(17, -32, 3.5), PAINT.yellow),
    place(-76, 0, display(each([-14, 14], (x) => place(x, -48, closedCapsule(), { scale: 0.17 })))),
    place(
      76,
      0,
      display(
        each([PAINT.pink, PAINT.violet], (jam, index) =>
          place(index * 28 - 14, -34, jar(jam), { scale: 0.38 }),
        ),
      ),
    ),
    place(0, -100, awning(134, PAINT.red)),
    solid(oval(0, -196, 48), PAINT.cream, { outline: 4, depth: 6 }),
    place(0, -192, closedCapsule(), { scale: 0.4 }),
    place(-96, 14, capsuleBasket(), { scale: 0.5 }),
    place(96, 14, basket(berry(PAINT.red)), { scale: 0.5 }),
  )
}

function barn(daylight: Daylight): string {
  const gable = 'M-112-108L-76-186L0-226L76-186L112-108'
  const door =
    block(2, -92, 48, 92, shade(PAINT.red, 0.8)) +
    line('M9-84L43-8M43-84L9-8' + slab(8, -86, 36, 80, 1), 4, PAINT.white)
  return layers(
    shadow(14, 2, 146, 18),
    line('M0-226v-34', 3),
    inked('M0-262l30 8l-30 9Z', PAINT.yellow, 3),
    solid(`${gable}L108 2H-108Z`, PAINT.red, {
      outline: 4,
      depth: 14,
      detail: planking(108, 230, PAINT.red),
    }),
    rod('M-122-98L-80-190L0-232L80-190L122-98', 13, PAINT.white),
    inked(slab(-40, -92, 80, 93, 2), lampGlass(daylight, GLOOM), 3.5),
    fill(scalloped(0, -10, 32, 10, 9), PAINT.yellow),
    mirroredPair(0, place(38, 0, door)),
    rod('M-96-96H96', 6, PAINT.white, 3),
    solid(oval(0, -150, 36), PAINT.cream, { outline: 3.5, depth: 5 }),
    place(0, -148, pawMark(PAINT.bark), { scale: 2 }),
  )
}

function noticeBoard(): string {
  const notice = (paper: string, mark: string): string =>
    inked(slab(-15, -21, 30, 42, 2), paper, 2.2) +
    mark +
    line('M-8 9h16M-8 14h10', 1.6) +
    inked(oval(0, -20, 3), PAINT.red, 1.5)
  return layers(
    shadow(8, 2, 84, 12),
    mirroredPair(0, post(56, 130, PAINT.bark)),
    block(-68, -120, 136, 80, PAINT.wood, planking(68, 120, PAINT.wood)),
    place(-40, -80, notice(PAINT.white, place(0, -5, pawMark(PAINT.bark), { scale: 0.7 })), {
      turn: -6,
    }),
    place(0, -76, notice('#fff0b8', fill(star(0, -5, 9), PAINT.orange)), { turn: 3 }),
    place(40, -81, notice('#ffd9e8', place(0, -4, closedCapsule(), { scale: 0.1 })), { turn: 7 }),
    place(0, -118, roof(84, 34, PAINT.blue)),
  )
}

function bigTop(daylight: Daylight): string {
  const walls = 'M-112-112L-124 0Q0 12 124 0L112-112Z'
  const top = `M-135-110Q-44-150 0-226Q44-150 135-110${'q-15 28-30 0'.repeat(9)}Z`
  const gores = repeat(
    5,
    (gore) =>
      `M0-230Q${gore * 22 - 50}-150 ${gore * 60 - 135}-110v30h30v-30Q${gore * 22 - 38}-150 0-230Z`,
  )
  return layers(
    shadow(14, 4, 156, 18),
    place(128, 0, balloons(), { scale: 0.42 }),
    solid(walls, PAINT.cream, {
      outline: 4,
      detail: line(
        repeat(6, (stripe) => `M${stripe * 40 - 100}-120L${stripe * 45 - 112} 10`),
        20,
        PAINT.violet,
      ),
    }),
    inked('M0-104Q-14-40-46 5H46Q14-40 0-104Z', lampGlass(daylight, GLOOM), 3.5),
    mirroredPair(
      0,
      solid('M0-108Q14-40 46 5H60Q44-30 54-44Q34-70 26-108Z', PAINT.red, {
        outline: 3.5,
        depth: 5,
      }),
    ),
    line('M0-224v-34', 3.5),
    inked('M0-260q18-4 38 10q-20 2-38 12Z', PAINT.red, 3),
    solid(top, PAINT.yellow, { outline: 4, detail: fill(gores, PAINT.violet) }),
    solid(oval(0, -140, 33), PAINT.white, { outline: 3.5, depth: 4 }),
    rod('M0-130L5-150', 4, PAINT.stone, 2.5),
    block(-19, -132, 38, 12, PAINT.blue),
    inked(oval(6, -154, 9), PAINT.red, 3),
  )
}

function mooredBalloon(daylight: Daylight): string {
  return layers(
    shadow(6, 0, 76, 16),
    inked(oval(0, -6, 66, 18), PAINT.wood, 3.5),
    line(oval(0, -6, 50, 12), 2, shade(PAINT.wood)),
    mirroredPair(0, line('M20-36Q50-10 78-4', 2.5) + post(78, 16, PAINT.bark, 9)),
    place(0, -190, airBalloon(daylight), { scale: 1.45 }),
    mirroredPair(0, inked(oval(25, -30, 7, 10), PAINT.earth, 2.5)),
    inked(star(0, -200, 30, 4, 0.34), PAINT.yellow, 3),
  )
}

function well(): string {
  const stones = line(
    'M-44-18Q0-4 44-18M-20-28v14M14-27v15M-2-10v14M30-14v14M-32-14v14',
    2,
    shade(PAINT.stone, 1.4),
  )
  return layers(
    shadow(8, 2, 58, 14),
    solid('M-42-36V-4Q0 16 42-4V-36Z', PAINT.stone, { outline: 3.5, detail: stones }),
    inked(oval(0, -36, 42, 13), tint(PAINT.stone), 3.5),
    inked(oval(0, -36, 29, 7), PAINT.blue, 2.5),
    mirroredPair(0, place(0, -36, post(36, 60, PAINT.bark, 9))),
    line('M0-92v24', 2.5),
    block(-9, -70, 18, 16, PAINT.wood),
    place(0, -92, roof(54, 32, PAINT.red)),
  )
}

const home = (colour: string): Prop => ({
  art: (daylight) => scaled(1.25, cottage(daylight, colour)),
  box: [-106, -240, 150, 36],
  feet: [[4, -24, 92, 32]],
  light: lamplight(150),
  smoke: [50, -176],
})

export const VILLAGE = {
  shop: {
    art: shop,
    box: [-156, -254, 178, 24],
    feet: [
      [0, -44, 132, 44],
      [-96, -12, 30, 22],
      [96, -12, 30, 22],
    ],
    light: lamplight(250),
    smoke: [75, -254],
  },
  ranch: {
    art: barn,
    box: [-138, -270, 164, 24],
    feet: [
      [0, -40, 116, 42],
      [-84, -14, 26, 16],
      [84, -14, 26, 16],
    ],
    light: lamplight(210),
  },
  board: {
    art: noticeBoard,
    box: [-92, -160, 96, 18],
    feet: [[0, -8, 64, 10]],
    light: lamplight(150),
  },
  arcade: {
    art: bigTop,
    box: [-146, -268, 178, 26],
    feet: [
      [0, -40, 126, 42],
      [-92, -14, 30, 16],
      [92, -14, 30, 16],
    ],
    light: lamplight(230),
  },
  expedition: {
    art: mooredBalloon,
    box: [-134, -306, 134, 32],
    feet: [[0, -10, 62, 14]],
    light: lamplight(170),
  },
  gauntlet: {
    art: () =>
      scaled(
        0.8,
        shadow(10, 2, 150, 16),
        mirroredPair(0, place(134, 0, pennant(PAINT.red))),
        guardianGate(),
      ),
    box: [-190, -226, 190, 20],
    feet: [[0, -14, 96, 16]],
    light: lamplight(170),
  },
  violetHome: home(PAINT.violet),
  redHome: home(PAINT.red),
  blueHome: home(PAINT.blue),
  orangeHome: home(PAINT.orange),
  bellTower: {
    art: (daylight) => scaled(1.2, shadow(8, 0, 44), bellTower(daylight)),
    box: [-56, -300, 66, 16],
    feet: [[0, -10, 34, 14]],
  },
  bigWheel: {
    art: (daylight) => place(0, -176, bigWheel(daylight), { scale: 0.8 }),
    box: [-152, -328, 152, 10],
    feet: [[0, -4, 70, 10]],
  },
  well: { art: well, box: [-60, -130, 70, 20], feet: [[0, -10, 42, 18]] },
  lamp: {
    art: (daylight) =>
      layers(
        shadow(4, 0, 18),
        post(0, 124, PAINT.bark, 10),
        rod('M0-114H28', 5, PAINT.bark, 3),
        place(24, -112, lantern(daylight), { scale: 0.42 }),
      ),
    box: [-34, -144, 82, 8],
    feet: [[0, 0, 6, 4]],
    light: lamplight(190),
  },
  bench: {
    art: () =>
      layers(
        shadow(4, 0, 54, 9),
        mirroredPair(0, post(34, 52, PAINT.bark, 9)),
        block(-46, -52, 92, 16, PAINT.wood),
        block(-50, -27, 100, 12, tint(PAINT.wood)),
      ),
    box: [-56, -58, 62, 12],
    feet: [[0, -6, 44, 8]],
  },
  barrel: {
    art: () =>
      scaled(0.28, line('M-62-180Q-92-90-62-4Q0 14 62-4Q92-90 62-180Q0-214-62-180Z', 20), barrel()),
    box: [-30, -62, 34, 10],
    feet: [[0, -4, 20, 9]],
  },
} satisfies Record<string, Prop>
