import { fill, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped } from '@renderer/art/scenery/kit/shapes'
import { layers, mirroredPair, place } from '@renderer/art/scenery/kit/svg'
import { birdhouse, signpost, windmill } from '@renderer/art/scenery/parts/buildings'
import { firePit, logSeat, tent } from '@renderer/art/scenery/parts/camp-gear'
import { veinedLeaf } from '@renderer/art/scenery/parts/foliage'
import { fence, haystack } from '@renderer/art/scenery/parts/land'
import { lamplight, scaled, type Prop } from './prop'
import { archway, block, flame, GLOOM, post } from './materials'

function beehive(): string {
  const coils = line(
    'M-30-34Q0-26 30-34M-28-46Q0-38 28-46M-20-58Q0-51 20-58',
    2.2,
    shade(PAINT.yellow, 1.7),
  )
  return layers(
    shadow(4, 0, 32),
    mirroredPair(0, post(16, 18, PAINT.bark, 8)),
    block(-30, -22, 60, 9, PAINT.wood),
    solid('M-25-21Q-28-68 0-70Q28-68 25-21Z', PAINT.yellow, {
      outline: 3.5,
      depth: 7,
      detail: coils,
    }),
    place(0, -22, fill(archway(6, 13), GLOOM)),
  )
}

function standingStone(): string {
  const marks =
    line('M-2-52a6 6 0 1 1 8-8a12 12 0 1 1-16-10', 3, luminous('#f2ffd0')) +
    fill(scalloped(-14, -4, 20, 14, 7), PAINT.leaf)
  return (
    shadow(6, 0, 34) +
    solid('M-26 2L-29-46L-17-88L6-99L21-74L28-30L22 2Q0 8-26 2Z', PAINT.stone, {
      outline: 3.5,
      detail: marks,
    })
  )
}

function pumpkin(): string {
  const ribs = line(oval(0, -15, 9, 16), 2, shade(PAINT.orange, 1.4))
  return layers(
    shadow(3, 0, 25),
    place(-12, -4, veinedLeaf(26, PAINT.leaf, 2.5), { turn: -72 }),
    rod('M0-28q0-7 5-9', 3.5, PAINT.leaf, 2),
    solid(oval(0, -15, 21, 16), PAINT.orange, { outline: 3, depth: 5, detail: ribs }),
  )
}

export const FARM = {
  mill: {
    art: (daylight) => scaled(1.05, windmill(daylight)),
    box: [-168, -362, 160, 20],
    feet: [[0, -14, 62, 24]],
    light: lamplight(160),
  },
  haystack: {
    art: () => scaled(1.15, haystack()),
    box: [-48, -78, 68, 16],
    feet: [[0, -8, 38, 14]],
    wild: 'one way',
  },
  fence: {
    art: () => fence([-34, 0, 56], [34, 0, 56]),
    box: [-48, -62, 56, 8],
    feet: [[0, 0, 38, 4]],
  },
  signpost: { art: () => scaled(0.55, signpost()), box: [-42, -114, 50, 10], feet: [[0, 0, 6, 4]] },
  beehive: { art: beehive, box: [-36, -76, 40, 10], feet: [[0, -2, 22, 8]] },
  birdhouse: {
    art: () =>
      layers(
        shadow(4, 0, 16),
        post(0, 70, PAINT.bark, 9),
        place(0, -84, birdhouse(), { scale: 0.52 }),
      ),
    box: [-32, -120, 32, 8],
    feet: [[0, 0, 6, 4]],
  },
  standingStone: {
    art: standingStone,
    box: [-34, -104, 44, 12],
    feet: [[0, -4, 22, 10]],
    wild: 'one way',
    light: { colour: '#d6ffa8', radius: 110 },
  },
  pumpkin: { art: pumpkin, box: [-42, -44, 32, 10], wild: 'either way' },
  log: { art: () => scaled(0.5, logSeat()), box: [-64, -44, 74, 10], feet: [[0, -8, 52, 10]] },
  tent: {
    art: (daylight) => scaled(0.5, tent(daylight)),
    box: [-160, -190, 210, 50],
    feet: [[26, -18, 108, 26]],
    light: lamplight(170),
  },
  campfire: {
    art: (daylight) => scaled(0.42, firePit(daylight)) + flame(),
    box: [-66, -60, 66, 40],
    feet: [[0, 0, 42, 16]],
    light: lamplight(260),
    smoke: [2, -54],
  },
} satisfies Record<string, Prop>
