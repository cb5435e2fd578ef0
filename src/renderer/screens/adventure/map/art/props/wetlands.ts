import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, slab, twinkle } from '@renderer/art/scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { sailingBoat } from '@renderer/art/scenery/parts/buildings'
import { toadstools } from '@renderer/art/scenery/parts/flowers'
import { trailingVine } from '@renderer/art/scenery/parts/foliage'
import { halo, lampGlass } from '@renderer/art/scenery/parts/lights'
import { INK } from '@renderer/art/type-colours'
import { shrub, tree, tuft, willow } from './greenery'
import { lamplight, scaled, type Prop } from './prop'
import { archway, block, flame, GLOOM, planking, post, roof, roundWindow } from './materials'

const BOG_WOOD = '#7d6a8f'
const WISP = '#9dffe0'

function lighthouse(daylight: Daylight): string {
  const bands = line('M-60-50Q0-34 60-50M-60-130Q0-114 60-130', 38, PAINT.red)
  return layers(
    shadow(14, 2, 72, 14),
    solid('M-50 0L-32-196H32L50 0Q0 14-50 0Z', PAINT.white, {
      outline: 4,
      depth: 16,
      detail: bands + fill('M18-200H60V10H28Z', INK, 0.1),
    }),
    place(0, 6, inked(archway(15, 46), PAINT.blue, 3.5)),
    place(0, -86, roundWindow(daylight, 10)),
    inked(slab(-24, -240, 48, 42), lampGlass(daylight, '#fff0b8'), 3.5),
    halo(daylight, 0, -220, 100),
    line('M-8-240v40M8-240v40', 2.2),
    block(-44, -204, 88, 13, PAINT.blue),
    solid('M-34-238Q-20-268 0-276Q20-268 34-238Z', PAINT.red, { outline: 3.5, depth: 6 }),
    inked(oval(0, -280, 6), PAINT.yellow, 3),
  )
}

function stiltHut(daylight: Daylight, walls: string, thatch: string): string {
  return layers(
    shadow(10, 2, 104, 14),
    each([-64, -22, 22, 64], (x) => post(x, 40, shade(walls, 1.2), 11)),
    block(36, -214, 20, 50, PAINT.stone),
    block(-70, -130, 140, 96, walls, planking(70, 140, walls)),
    block(-86, -42, 172, 12, PAINT.wood),
    place(-28, -42, inked(archway(19, 62), shade(thatch, 1.2), 3.5)),
    place(32, -82, roundWindow(daylight, 16)),
    place(0, -120, roof(96, 72, thatch)),
    rod('M-42-32L-46 8M-14-32L-10 8M-43-18h30M-45-4h34', 4, PAINT.wood, 2.5),
  )
}

function parasol(): string {
  const top = `M-64-84Q-50-130 0-132Q50-130 64-84${'q-16-12-32 0'.repeat(4)}Z`
  return layers(
    shadow(10, 0, 64, 16),
    inked('M8-12H72L84 14H16Z', PAINT.teal, 2.5),
    line('M26-10l7 22M58-10l9 22', 5, PAINT.white),
    place(
      0,
      0,
      rod('M0 0V-136', 4, PAINT.white, 2.5) +
        solid(top, PAINT.white, {
          outline: 3.5,
          depth: 6,
          detail: fill('M0-134Q-30-120-32-80H-70V-134ZM0-134V-80H32Q30-120 0-134Z', PAINT.red),
        }),
      { turn: -8 },
    ),
  )
}

function rowingBoat(): string {
  return layers(
    line(oval(0, -4, 68, 15), 3, PAINT.white, 0.7),
    solid('M-62-28Q-50 4-24 4H40Q56 0 58-26Z', PAINT.orange, { outline: 3.5, depth: 6 }),
    inked('M-62-28Q0-52 58-30V-24Q0-6-62-28Z', shade(PAINT.wood), 3.5),
    rod('M-14-37v17M24-36v16', 7, tint(PAINT.wood), 2),
    rod('M4-28L-30 8', 4, PAINT.cream, 2),
  )
}

function giantShell(): string {
  const ribs = line(
    repeat(7, (rib) => `M0 0L${(rib - 3) * 36} ${-150 + (rib - 3) ** 2 * 7}`),
    3,
    shade(PAINT.blossom, 1.2),
  )
  const coral = rod('M0 0V-58M0-20Q-20-22-20-46M0-30Q18-32 18-52', 9, PAINT.red, 3)
  return layers(
    shadow(8, 4, 120, 20),
    mirroredPair(0, place(104, 2, coral, { turn: 10 })),
    solid(scalloped(0, -76, 92, 70, 15), PAINT.blossom, { outline: 4, depth: 12, detail: ribs }),
    solid('M-90-24Q0-52 90-24Q70 14 0 14T-90-24Z', PAINT.pink, { outline: 4 }),
    inked(oval(0, -24, 76, 13), PAINT.cream, 3),
    glow(oval(0, -50, 60), PAINT.white, 0.9),
    inked(oval(0, -44, 23), luminous('#f2f4ff'), 3.5),
    fill(twinkle(-8, -52, 10), luminous(PAINT.blue)),
  )
}

function deadTree(): string {
  const limbs =
    'M0-80Q-30-110-56-116Q-72-124-68-150M-38-110Q-34-140-20-150M4-96Q10-150-4-186M8-140Q30-150 36-176M6-70Q50-84 60-112Q64-128 78-130'
  const moss = (x: number, y: number): string =>
    inked(`M${x} ${y}q2 30 7 40q3-14 5-22q2 8 5 12q4-16 2-32Z`, '#9ccfa4', 2.2)
  const trunk = 'M-34 2Q-10-14-14-60L-10-104H12L16-60Q12-14 36 2Q16 6 8 0Q0 12-10 1Q-20 6-34 2Z'
  return layers(
    shadow(8, 2, 52),
    rod(limbs, 9, BOG_WOOD, 3.5),
    solid(trunk, BOG_WOOD, { outline: 3.5, depth: 8, detail: fill(oval(0, -50, 5, 10), GLOOM) }),
    moss(-58, -114) + moss(36, -84),
  )
}

function hollowTree(): string {
  const trunk =
    'M-130 6Q-74-20-72-110Q-80-170-60-214L-34-196L-14-232L14-200L44-226L64-200Q82-160 74-110Q76-20 134 6Q90 18 62 2H-60Q-90 18-130 6Z'
  const grain = line(
    'M-54-30q8-60-2-130M56-40q-6-60 4-120M-20-170v-24M22-168v-20',
    3,
    shade(BOG_WOOD, 1.3),
  )
  return layers(
    shadow(10, 6, 150, 22),
    mirroredPair(
      0,
      rod('M60-150Q120-160 132-206Q136-232 160-240M112-172Q150-168 168-186', 14, BOG_WOOD, 4) +
        place(150, -176, trailingVine(90, '#7dbb94'), { scale: 0.7 }),
    ),
    solid(trunk, BOG_WOOD, { outline: 4.5, depth: 20, detail: grain }),
    inked('M-44 3Q-50-70-24-88L-12-76L0-96L12-76L24-88Q50-70 44 3Z', GLOOM, 4),
    glow(oval(0, -30, 54), WISP, 0.6),
    mirroredPair(0, inked('M12-130Q30-156 46-146Q44-120 12-130Z', luminous(WISP), 3.5)),
    place(-96, 14, toadstools(PAINT.violet), { scale: 0.5 }),
  )
}

function glowCap(colour: string): Prop {
  const spots = fill(
    oval(-26, -92, 9, 6) + oval(6, -108, 10, 6) + oval(32, -86, 7, 5) + oval(0, -84, 5, 4),
    luminous(PAINT.cream),
  )
  const art = (): string =>
    layers(
      shadow(6, 2, 44),
      solid('M-11-76Q-8-30-19 0Q0 9 19 0Q8-30 11-76Z', '#e8dff5', { outline: 3.5, depth: 7 }),
      inked(oval(0, -72, 46, 10), luminous(tint(colour, 2)), 3),
      solid('M-56-76C-48-136 48-136 56-76Q0-70-56-76Z', colour, { outline: 3.5, detail: spots }),
      place(30, 8, toadstools(colour), { scale: 0.32 }),
    )
  return {
    art,
    box: [-62, -128, 64, 18],
    feet: [[0, -2, 16, 8]],
    wild: 'either way',
    light: { colour, radius: 150 },
  }
}

function cauldron(): string {
  return layers(
    shadow(4, 2, 46),
    solid('M-30-50C-56-14-30 2 0 2S56-14 30-50Z', '#5b5578', { outline: 3.5 }),
    inked(oval(0, -50, 35, 10), '#7a7499', 3.5),
    fill(oval(0, -50, 27, 6), luminous(PAINT.lime)),
    inked(oval(-9, -56, 6) + oval(10, -60, 4), luminous(PAINT.lime), 2),
    place(0, 8, flame(), { scale: 0.5 }),
  )
}

const hut = (walls: string, thatch: string): Prop => ({
  art: (daylight) => stiltHut(daylight, walls, thatch),
  box: [-104, -220, 118, 20],
  feet: [[0, -16, 80, 24]],
  light: lamplight(190),
  smoke: [46, -222],
})

export const WETLANDS = {
  lighthouse: {
    art: lighthouse,
    box: [-102, -322, 102, 20],
    feet: [[0, -12, 50, 20]],
    light: lamplight(240),
  },
  boathouse: hut(PAINT.white, PAINT.blue),
  parasol: { art: parasol, box: [-84, -144, 90, 20], feet: [[0, 0, 5, 4]] },
  rowingBoat: { art: rowingBoat, box: [-74, -48, 74, 18], feet: [[0, -12, 54, 14]] },
  sailingBoat: { art: () => scaled(1.6, sailingBoat()), box: [-60, -114, 66, 18] },
  giantShell: {
    art: giantShell,
    box: [-146, -166, 146, 28],
    feet: [[0, -16, 104, 26]],
    light: { colour: '#d9e6ff', radius: 260 },
  },
  bogHut: hut(BOG_WOOD, '#6fae7f'),
  bogWillow: willow('#5f9d84'),
  bogOak: tree('#7768ad'),
  bramble: shrub('#4f8a7c', PAINT.violet),
  sedge: tuft('#6fa783'),
  heather: tuft('#9483c4'),
  deadTree: { art: deadTree, box: [-88, -198, 90, 16], feet: [[0, -2, 20, 9]], wild: 'either way' },
  hollowTree: {
    art: hollowTree,
    box: [-184, -256, 184, 32],
    feet: [[0, -18, 112, 28]],
    light: { colour: WISP, radius: 280 },
  },
  violetCap: glowCap('#c58bf5'),
  tealCap: glowCap('#4fd8c8'),
  cauldron: {
    art: cauldron,
    box: [-48, -70, 54, 16],
    feet: [[0, -6, 34, 12]],
    light: { colour: PAINT.lime, radius: 150 },
    smoke: [0, -64],
  },
} satisfies Record<string, Prop>
