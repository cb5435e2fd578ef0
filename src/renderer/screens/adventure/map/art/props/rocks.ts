import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped } from '@renderer/art/scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { tree, tuft } from './greenery'
import type { Prop } from './prop'
import { block, cluster, flame, GLOOM, post, shard } from './materials'

const CAVE_ROCK = '#8f86b3'
const BASALT = '#6b5468'
const LAVA = '#ff8a3d'

function crystals(height: number, colour: string): Prop {
  return {
    art: () => cluster(height, colour),
    box: [-height * 0.62 - 6, -height - 6, height * 0.62 + 6, height * 0.14 + 10],
    feet: [[0, -4, height * 0.32, height * 0.12]],
    wild: 'either way',
    light: { colour, radius: 70 + height * 1.2 },
  }
}

function rock(colour: string, cap = ''): Prop {
  const facets = line('M-14-50L-4-26L-22 0M-4-26L30-30', 2.2, shade(colour, 1.3))
  const art = (): string =>
    layers(
      shadow(6, 2, 54, 11),
      solid('M-42 0L-38-30L-16-52L18-48L38-26L42 0Q0 10-42 0Z', colour, {
        outline: 3.5,
        detail: facets + cap,
      }),
      solid('M24 6L28-12L44-16L54-4L52 6Q38 11 24 6Z', colour, { outline: 3, depth: 5 }),
    )
  return { art, box: [-52, -58, 64, 16], feet: [[4, -8, 42, 14]], wild: 'one way' }
}

function stalagmites(): string {
  const spike = solid('M-26 0Q-14-40-7-108Q0-122 6-108Q14-40 26 0Q0 10-26 0Z', CAVE_ROCK, {
    outline: 3.8,
    depth: 9,
    detail: line('M-20-30q16 8 40 0M-14-62q12 6 28 0', 2.2, shade(CAVE_ROCK, 1.2)),
  })
  return (
    shadow(6, 2, 52) +
    place(-24, -4, spike, { scale: 0.68 }) +
    spike +
    place(28, 5, spike, { scale: 0.5 })
  )
}

function basaltColumns(): string {
  const column = (x: number, y: number, height: number): string =>
    place(
      x,
      y,
      solid(`M-18-4V${-height}H18V-4L8 4H-8Z`, BASALT, { outline: 3.2, depth: 8 }) +
        inked(`M-18 ${-height}l10-8h16l10 8l-10 8h-16Z`, tint(BASALT, 1.8), 3.2),
    )
  return (
    shadow(6, 2, 62) +
    column(-4, -12, 104) +
    column(30, -4, 70) +
    column(-32, 0, 54) +
    column(2, 8, 30)
  )
}

function mineCart(): string {
  return layers(
    shadow(4, 2, 54),
    each([-22, 20, 0], (x) => place(x, -44, shard(34, PAINT.yellow), { turn: x })),
    solid('M-46-52H46L36-10H-36Z', '#c9705c', { outline: 3.5, depth: 8 }),
    block(-50, -56, 100, 11, PAINT.stone),
    mirroredPair(0, inked(oval(22, -8, 12), '#5b5578', 3.5) + fill(oval(22, -8, 4), PAINT.stone)),
  )
}

function ribcage(): string {
  const rib = (index: number): string =>
    rod(`M${index * 30 - 30} 0q-22 ${-56 + index * 9} 12 ${-88 + index * 13}`, 9, PAINT.cream, 3)
  const skull = 'M-124 2Q-134-22-108-30Q-100-58-70-52Q-46-44-52 0l-12 3l-7-9l-8 10l-9-9l-9 9l-9-8Z'
  return layers(
    shadow(-10, 2, 120, 14),
    repeat(5, rib),
    solid(skull, PAINT.cream, { outline: 3.5, depth: 7 }),
    fill(oval(-78, -30, 9, 10) + oval(-114, -16, 3), GLOOM),
  )
}

function den(colour: string, light: string, crown: () => string): Prop {
  const mound =
    'M-170 4L-152-76L-112-104L-90-164L-24-196L52-184L104-140L122-92L156-68L172 4Q0 18-170 4Z'
  const cracks = line(
    'M-112-104L-84-84M-24-196L-14-156L-40-136M104-140L74-122M122-92L100-54L116-20M-152-76L-118-44',
    3,
    shade(colour, 1.4),
  )
  const art = (): string =>
    layers(
      shadow(10, 6, 190, 22),
      solid(mound, colour, { outline: 4.5, depth: 22, detail: cracks }),
      inked(
        'M-70 9Q-76-70-44-104L-32-80L-18-116L0-90L18-116L32-80L44-104Q76-70 70 9Q0 14-70 9Z',
        GLOOM,
        4,
      ),
      glow(oval(0, -26, 70, 56), light, 0.85),
      crown(),
    )
  return {
    art,
    box: [-196, -270, 206, 34],
    feet: [[0, -26, 168, 36]],
    light: { colour: light, radius: 300 },
  }
}

function vent(): string {
  return layers(
    shadow(4, 2, 50),
    solid('M-44 0Q-24-16-18-40H18Q24-16 44 0Q0 12-44 0Z', BASALT, { outline: 3.5 }),
    inked('M-18-40Q0-50 18-40Q16-30 10-32Q8-12 2-16Q0-34-8-30Q-16-26-18-40Z', luminous(LAVA), 3),
    fill(oval(0, -40, 9, 3), luminous('#ffe680')),
  )
}

function brazier(): string {
  return layers(
    shadow(4, 0, 26),
    post(0, 44, BASALT, 20),
    place(0, -56, flame()),
    solid('M-28-60H28Q24-38 0-38T-28-60Z', '#e0a64a', { outline: 3.5, depth: 6 }),
  )
}

function thunderStone(): string {
  const bolt = inked('M6-128L-16-80H-2L-8-40L18-92H3Z', luminous(PAINT.yellow), 2.8)
  return layers(
    shadow(6, 2, 52),
    solid('M-32 0L-26-140L0-172L26-140L32 0Q0 10-32 0Z', '#5a5f8f', { outline: 4, depth: 12 }),
    bolt,
    mirroredPair(0, place(34, 6, shard(44, PAINT.yellow), { turn: 24 })),
  )
}

/** It drops `height` to the origin, into a cloud of spray. */
function fall(height: number, colour: string, spray: string): Prop {
  const sheet = `M-34 ${-height}Q0 ${-height - 12} 34 ${-height}Q42 ${-height / 2} 40 0H-40Q-42 ${-height / 2}-34 ${-height}Z`
  const streaks = repeat(
    5,
    (index) => `M${index * 13 - 26} ${-height + 12 + ((index * 29) % 50)}v${height * 0.45}`,
  )
  const art = (): string =>
    layers(
      inked(sheet, luminous(colour), 4, luminous(spray)),
      line(streaks, 4, luminous(spray), 0.7),
      inked(scalloped(0, 0, 54, 15, 11), luminous(spray), 2.5, luminous(colour)),
    )
  return { art, box: [-66, -height - 12, 66, 26], light: { colour, radius: 170 }, smoke: [0, 0] }
}

const glowing = (radius: number): Prop['light'] => ({ colour: LAVA, radius })

export const ROCKS = {
  caveRock: rock(CAVE_ROCK),
  redRock: rock('#b8705c'),
  darkRock: rock(BASALT),
  snowRock: rock(
    '#9aa5cf',
    inked('M-46-30Q-30-20-20-32Q-6-20 6-32Q24-18 44-28V-60H-46Z', PAINT.white, 2.5),
  ),
  stalagmites: {
    art: stalagmites,
    box: [-50, -122, 62, 16],
    feet: [[0, -4, 36, 12]],
    wild: 'one way',
  },
  blueCrystals: crystals(72, '#7fe0f0'),
  pinkCrystals: crystals(64, '#f79be0'),
  greatCrystal: crystals(190, '#b79bff'),
  iceCrystals: crystals(92, '#a8dcff'),
  waterfall: fall(150, '#4fb8d5', '#d2fff7'),
  lavaFall: fall(140, '#ff8a3d', '#ffdb70'),
  lavaSpout: fall(92, '#ff8a3d', '#ffdb70'),
  caveMoss: tuft('#4fb5ad'),
  mineCart: { art: mineCart, box: [-56, -84, 62, 16], feet: [[0, -6, 44, 12]] },
  ribcage: { art: ribcage, box: [-136, -98, 116, 20], feet: [[-14, -6, 110, 12]] },
  crystalDen: den(
    CAVE_ROCK,
    '#b79bff',
    () =>
      place(-56, -172, cluster(84, '#b79bff')) +
      mirroredPair(0, place(130, 12, cluster(76, '#7fe0f0'))),
  ),
  fireDen: den(BASALT, LAVA, () =>
    mirroredPair(
      0,
      solid('M70-160Q130-176 120-250Q170-190 106-122Z', PAINT.cream, { outline: 4, depth: 8 }) +
        line('M140-50l-16 18l8 22', 4, luminous(LAVA)),
    ),
  ),
  basalt: {
    art: basaltColumns,
    box: [-60, -130, 72, 20],
    feet: [[0, -6, 46, 16]],
    wild: 'one way',
  },
  vent: {
    art: vent,
    box: [-50, -52, 58, 16],
    feet: [[0, -4, 36, 12]],
    light: glowing(130),
    smoke: [0, -50],
  },
  brazier: { art: brazier, box: [-34, -114, 34, 10], feet: [[0, -2, 12, 6]], light: glowing(200) },
  thunderStone: {
    art: thunderStone,
    box: [-62, -178, 62, 18],
    feet: [[0, -4, 38, 12]],
    light: { colour: PAINT.yellow, radius: 190 },
  },
  flameTree: tree('#f2793f'),
  dryGrass: tuft('#e8a94f'),
  scorchedGrass: tuft('#dd8445'),
} satisfies Record<string, Prop>
