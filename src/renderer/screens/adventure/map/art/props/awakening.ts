import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import {
  atNight,
  luminous,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, slab, slackCord, star } from '@renderer/art/scenery/kit/shapes'
import { cycle, each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { veinedLeaf } from '@renderer/art/scenery/parts/foliage'
import { bunting, halo, lantern } from '@renderer/art/scenery/parts/lights'
import { block, planking, post } from './materials'
import { lamplight, type Prop } from './prop'
import { awning } from './village'

const CRUST = '#eaa94f'
const BRASS = '#ffcb45'
const FESTIVE = [PAINT.red, PAINT.yellow, PAINT.teal, PAINT.pink, PAINT.violet] as const

const loaf = (x: number, y: number): string =>
  place(
    x,
    y,
    solid('M-17 0Q-20-22 0-22T17 0Z', CRUST, { outline: 3, depth: 4 }) +
      line('M-8-10l4-6M2-9l4-6', 2.6, PAINT.cream),
  )

function breadStall(): string {
  const stick = (x: number, turn: number): string =>
    place(
      x,
      -46,
      inked(slab(-6, -50, 12, 54), CRUST, 3) + line('M-3-36l6-4M-3-22l6-4', 2.4, PAINT.cream),
      { turn },
    )
  return layers(
    shadow(8, 2, 86, 13),
    mirroredPair(0, post(62, 130, PAINT.bark, 9)),
    stick(36, -8) + stick(46, 8),
    loaf(-26, -66) + loaf(6, -66) + each([-42, -10, 22], (x) => loaf(x, -48)),
    block(-70, -50, 140, 52, PAINT.wood, planking(70, 50, PAINT.wood)),
    inked(oval(0, -24, 26, 17), PAINT.cream, 3),
    loaf(0, -14),
    place(0, -120, awning(80, PAINT.orange)),
  )
}

function postbox(): string {
  const cord = slackCord([0, -104], [96, -128], 16)
  const cards = repeat(3, (card) =>
    place(
      ...cord.at(0.24 + card * 0.27),
      inked(slab(-11, 0, 22, 17, 2), PAINT.white, 2.4) +
        fill(slab(-7, 4, 14, 9, 1), cycle(FESTIVE, card + 1)),
      { turn: 10 - card * 14 },
    ),
  )
  return layers(
    shadow(6, 2, 34, 9),
    post(96, 132, PAINT.bark, 7),
    line(cord.path, 2.4),
    cards,
    block(-25, -14, 50, 16, '#57466b'),
    block(-22, -86, 44, 74, PAINT.red),
    solid('M-27-84Q-24-106 0-106T27-84Z', PAINT.red, { outline: 3.5, depth: 4 }),
    line('M-11-70H11', 6),
    inked(slab(-12, -54, 24, 17, 2), PAINT.cream, 2.4) + line('M-11-52L0-44L11-52', 2),
  )
}

function lanternString(daylight: Daylight): string {
  const cord = slackCord([-215, -180], [215, -180], 14)
  const paperLantern = (colour: string): string =>
    layers(
      halo(daylight, 0, 20, 40),
      line('M0 0V42', 2.4),
      inked(oval(0, 20, 15, 14), luminous(colour), 3),
      fill(oval(0, 20, 7, 11), luminous('#fff6c8')),
      line('M-6 6H6M-6 34H6', 4),
    )
  return layers(
    mirroredPair(0, post(215, 188, PAINT.bark, 8)),
    line(cord.path, 2.6),
    repeat(9, (index) => place(...cord.at((index + 1) / 10), paperLantern(cycle(FESTIVE, index)))),
  )
}

function villageClock(daylight: Daylight): string {
  const hours = repeat(12, (hour) => place(0, -150, line('M0-22v3', 2), { turn: hour * 30 }))
  return layers(
    shadow(5, 2, 30, 8),
    post(0, 124, PAINT.pine, 13),
    block(-17, -24, 34, 26, PAINT.pine),
    mirroredPair(0, line('M6-96q22-6 16-26', 4)),
    inked('M-12-182Q-12-202 0-202T12-182Z', BRASS, 3),
    solid(oval(0, -150, 35), PAINT.pine, { outline: 3.5, depth: 4 }),
    inked(oval(0, -150, 26), daylight === 'night' ? luminous('#fff0b8') : PAINT.white, 2.6),
    hours,
    line('M0-168V-150L-11-143', 3.6),
  )
}

function tuba(): string {
  return layers(
    rod('M-8-40V-16Q-8-4 6-4T20-16V-36', 8, BRASS, 3),
    line('M6-38V-16', 4),
    solid('M-30-74Q-14-58-14-34H-2Q-2-58 14-74Z', BRASS, { outline: 3, depth: 4 }),
    inked(oval(-8, -75, 23, 7), shade(BRASS, 2), 3),
  )
}

function bandstand(daylight: Daylight): string {
  const canopy = `M-100-132Q-30-150 0-196Q30-150 100-132${'q-12.5 20-25 0'.repeat(8)}Z`
  const stripes = 'M0-200L-75-110H-50ZM0-200L-25-110H0ZM0-200L25-110H50ZM0-200L75-110H104Z'
  return layers(
    shadow(10, 2, 110, 16),
    solid('M-92-26V-4Q0 22 92-4V-26Z', PAINT.white, { outline: 3.5, depth: 6 }),
    inked(oval(0, -26, 92, 18), PAINT.wood, 3.5),
    place(
      0,
      -24,
      mirroredPair(0, post(78, 108, PAINT.white, 9) + place(0, -10, post(46, 98, PAINT.white, 7))),
    ),
    halo(daylight, 0, -80, 70),
    place(2, -22, tuba()),
    solid(canopy, PAINT.cream, { outline: 3.5, depth: 7, detail: fill(stripes, PAINT.red) }),
    inked(star(0, -204, 12), BRASS, 3),
  )
}

function moonflowers(daylight: Daylight): string {
  const bloom = layers(
    atNight(daylight, glow(oval(0, 0, 22), '#dfe8ff', 0.8)),
    inked(scalloped(0, 0, 11, 11, 5), luminous(PAINT.white), 2.4),
    fill(star(0, 0, 6), luminous('#ffe89a')),
  )
  return layers(
    line('M0 0V-36M0 0Q-4-12-19-20M0 0Q4-12 19-18', 3, PAINT.pine),
    mirroredPair(0, place(0, 0, veinedLeaf(22, PAINT.pine, 2), { turn: 74 })),
    place(-19, -22, bloom) + place(19, -20, bloom) + place(0, -38, bloom),
  )
}

function supperTable(daylight: Daylight): string {
  const checks = line(
    repeat(10, (check) => `M${check * 22 - 99}-60V0`) + 'M-120-46H120M-120-26H120',
    9,
    PAINT.red,
    0.45,
  )
  const cake =
    block(-17, -76, 34, 24, PAINT.pink) +
    inked(scalloped(0, -76, 17, 5, 7), PAINT.white, 2.4) +
    inked(oval(0, -85, 4), PAINT.red, 2)
  return layers(
    shadow(8, 2, 124, 13),
    mirroredPair(0, post(122, 140, PAINT.bark, 7) + post(88, 24, PAINT.bark, 10)),
    bunting([-122, -136], [122, -136], 14, 9, 0.42),
    solid('M-100-58H100L110-36V-16H-110V-36Z', PAINT.white, {
      outline: 3.5,
      depth: 4,
      detail: checks,
    }),
    mirroredPair(0, inked(oval(82, -45, 13, 5), tint(PAINT.blue), 2.4)),
    loaf(-46, -44),
    place(0, 6, cake),
    place(46, -88, lantern(daylight), { scale: 0.42 }),
  )
}

/** What comes back to the village with each guardian's voice, and with the ending. */
export const AWAKENING = {
  breadStall: { art: breadStall, box: [-88, -158, 100, 20], feet: [[0, -8, 66, 12]] },
  postbox: { art: postbox, box: [-34, -140, 108, 14], feet: [[0, -4, 22, 8]] },
  lanternString: { art: lanternString, box: [-226, -196, 226, 8], light: lamplight(300) },
  villageClock: {
    art: villageClock,
    box: [-42, -208, 42, 14],
    feet: [[0, -2, 15, 6]],
    light: lamplight(130),
  },
  bandstand: {
    art: bandstand,
    box: [-108, -222, 124, 22],
    feet: [[0, -14, 88, 20]],
    light: lamplight(190),
  },
  moonflowers: {
    art: moonflowers,
    box: [-44, -64, 44, 10],
    light: { colour: '#cfdcff', radius: 70 },
  },
  supperTable: {
    art: supperTable,
    box: [-132, -148, 138, 20],
    feet: [[0, -10, 104, 14]],
    light: lamplight(210),
  },
} satisfies Record<string, Prop>
