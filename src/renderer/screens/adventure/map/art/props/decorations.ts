import type { DecorationId } from '@game/adventure/ids'
import { fill, inked, line, patterned, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, mix, PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, slab, star } from '@renderer/art/scenery/kit/shapes'
import { cycle, each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { closedCapsule } from '@renderer/art/scenery/parts/acorn-capsule'
import { windmill } from '@renderer/art/scenery/parts/buildings'
import { blossomHead, daisyHead, lupin, onStem } from '@renderer/art/scenery/parts/flowers'
import { trailingVine } from '@renderer/art/scenery/parts/foliage'
import { halo } from '@renderer/art/scenery/parts/lights'
import { INK } from '@renderer/art/type-colours'
import { lamplight, scaled, type Prop } from './prop'
import { block, post } from './materials'

const WATER = '#6cc6f2'

function flowerBed(): string {
  const flowers = [
    lupin(PAINT.violet),
    onStem(blossomHead(PAINT.red)),
    onStem(daisyHead()),
    onStem(blossomHead(PAINT.yellow)),
    lupin(PAINT.blue),
  ] as const
  return layers(
    shadow(6, 2, 92, 12),
    inked(slab(-76, -38, 152, 26), shade(PAINT.bark), 3.5),
    repeat(9, (index) =>
      place(index * 16 - 66, -26 + (index % 2) * 7, cycle(flowers, index), {
        scale: 0.4,
        turn: index * 2 - 10,
      }),
    ),
    block(-80, -20, 160, 22, PAINT.wood),
  )
}

function hayBales(): string {
  const straw =
    line('M-16-40V0M16-40V0', 3.5, PAINT.red) +
    line('M-30-26h8M-8-14h14M-6-28h10M22-18h8', 2, shade(PAINT.yellow, 1.6))
  const bale = block(-35, -38, 70, 40, PAINT.yellow, straw)
  return (
    shadow(6, 2, 86, 12) +
    place(-36, 0, bale) +
    place(36, 2, bale) +
    place(-2, -38, bale, { turn: -3 })
  )
}

function paperLanterns(daylight: Daylight): string {
  const globe = (colour: string, index: number): string => {
    const paper = daylight === 'night' ? luminous(tint(colour)) : colour
    const shape =
      inked(oval(0, 17, 14, 15), paper, 3) +
      line(oval(0, 17, 6, 15), 1.5) +
      line('M-5 2h10M-5 33h10', 4)
    return place(index * 40 - 60, index % 3 ? -112 : -120, halo(daylight, 0, 17, 44) + shape)
  }
  return layers(
    mirroredPair(0, shadow(90, 0, 14) + post(88, 138, PAINT.bark, 9)),
    line('M-88-130Q0-92 88-130', 2.5),
    each([PAINT.red, PAINT.yellow, PAINT.teal, PAINT.pink], globe),
  )
}

function duckPond(): string {
  const shore =
    'M-104-40C-100-86-20-84 20-78C90-84 118-50 100-22C80 8 10 6-30 2C-80 4-106-14-104-40Z'
  const duck = layers(
    inked('M-14-8Q0-4 16-12Q18 6 0 6T-14-8Z', PAINT.yellow, 2.5),
    inked('M-16-18l-10 3l10 3Z', PAINT.orange, 2),
    inked(oval(-10, -16, 8), PAINT.yellow, 2.5),
    fill(oval(-12, -18, 1.6), INK),
  )
  const stones = [
    [-96, -16],
    [-72, -2],
    [70, -4],
    [94, -18],
    [60, -78],
    [-60, -76],
  ] as const
  return layers(
    line(shore, 16, PAINT.earth),
    patterned(
      shore,
      3,
      fill(shore, WATER),
      line(shore, 14, tint(WATER, 1.6)),
      line('M-60-30h24M30-22h30M40-56h20', 3, PAINT.white),
    ),
    each(stones, ([x, y]) => solid(oval(x, y, 14, 9), PAINT.stone, { outline: 2.8, depth: 4 })),
    place(-4, -38, duck),
    place(28, -36, duck, { scale: 0.6 }),
  )
}

function scarecrow(): string {
  return layers(
    shadow(4, 0, 30),
    post(0, 60, PAINT.bark, 9),
    mirroredPair(0, inked('M40-88l20-6l-6 10l8 6l-22 4Z', PAINT.yellow, 2.5)),
    solid('M-44-92H44V-72H20L24-36l-12-6l-12 8l-12-8l-12 6L-20-72H-44Z', PAINT.blue, {
      outline: 3.5,
      depth: 6,
      detail: inked(slab(2, -64, 13, 13, 2), PAINT.red, 2),
    }),
    solid(oval(0, -108, 20), PAINT.earth, { outline: 3.5, depth: 5 }),
    fill(oval(-7, -109, 2.6) + oval(7, -109, 2.6), INK),
    line('M-8-100q8 7 16 0', 2.2),
    solid('M-34-118L-16-126L-4-152L16-126L34-118Q0-112-34-118Z', PAINT.orange, {
      outline: 3.5,
      depth: 5,
    }),
  )
}

function swing(): string {
  return layers(
    shadow(6, 2, 84, 12),
    mirroredPair(0, rod('M58-130L46-6M58-130L76 2', 8, PAINT.wood, 3) + line('M22-130V-34', 3)),
    rod('M-70-130H70', 11, PAINT.red, 3.5),
    block(-30, -36, 60, 11, PAINT.yellow),
    place(-58, -128, trailingVine(110), { scale: 0.6 }),
  )
}

function fountain(): string {
  const jets = 'M0-84Q-4-140-30-118Q-48-96-52-34M0-84Q4-140 30-118Q48-96 52-34M0-84V-138'
  return layers(
    shadow(8, 4, 92, 18),
    solid('M-78-30V-8Q0 26 78-8V-30Z', PAINT.stone, { outline: 3.5 }),
    inked(oval(0, -30, 78, 24), tint(PAINT.stone, 1.4), 3.5),
    inked(oval(0, -30, 64, 16), WATER, 2.5),
    place(0, -30, post(0, 44, PAINT.stone, 18)),
    line(jets, 8, WATER) + line(jets, 3, PAINT.white),
    solid('M-34-86H34Q28-64 0-64T-34-86Z', tint(PAINT.stone), { outline: 3.5, depth: 5 }),
    mirroredPair(0, fill(scalloped(50, -32, 11, 5, 6), PAINT.white)),
  )
}

function statue(): string {
  const gilded = closedCapsule().replace(/#[0-9a-f]{6}/g, (colour) =>
    colour === INK ? INK : mix(colour, '#ffcf45', 0.78),
  )
  return layers(
    shadow(6, 2, 58),
    block(-32, -62, 64, 54, PAINT.stone),
    block(-44, -14, 88, 17, PAINT.stone),
    block(-39, -70, 78, 13, tint(PAINT.stone)),
    inked(star(0, -36, 13), PAINT.yellow, 2.5),
    place(0, -112, gilded, { scale: 0.5 }),
  )
}

function rainbowArch(): string {
  const bow = (radius: number): string =>
    `M${-radius}-14V-60a${radius} ${radius} 0 0 1 ${2 * radius} 0V-14`
  return layers(
    line(bow(88), 52),
    each([PAINT.red, PAINT.orange, PAINT.yellow, PAINT.grass, PAINT.blue], (colour, band) =>
      line(bow(106 - band * 9), 9.5, colour),
    ),
    mirroredPair(
      0,
      shadow(90, 10, 44) +
        solid(scalloped(88, -8, 40, 21, 9), PAINT.white, { outline: 3.5, depth: 7 }),
    ),
  )
}

export const DECORATIONS: Record<DecorationId, Prop> = {
  'flower-bed': { art: flowerBed, box: [-104, -108, 104, 18], feet: [[0, -14, 78, 16]] },
  'hay-bales': { art: hayBales, box: [-84, -84, 96, 18], feet: [[0, -8, 70, 12]] },
  lanterns: {
    art: paperLanterns,
    box: [-108, -150, 108, 8],
    feet: [
      [-88, 0, 5, 4],
      [88, 0, 5, 4],
    ],
    light: lamplight(240),
  },
  pond: { art: duckPond, box: [-116, -94, 118, 16], feet: [[0, -38, 104, 42]] },
  scarecrow: { art: scarecrow, box: [-68, -158, 68, 10], feet: [[0, 0, 8, 5]] },
  swing: { art: swing, box: [-86, -144, 94, 18], feet: [[0, -4, 72, 8]] },
  windmill: {
    art: (daylight) => scaled(0.72, windmill(daylight)),
    box: [-116, -250, 110, 14],
    feet: [[0, -10, 44, 16]],
    light: lamplight(130),
  },
  fountain: { art: fountain, box: [-88, -148, 104, 26], feet: [[0, -20, 76, 28]] },
  statue: { art: statue, box: [-56, -172, 68, 18], feet: [[0, -6, 42, 12]] },
  'rainbow-arch': {
    art: rainbowArch,
    box: [-142, -180, 142, 26],
    feet: [
      [-88, -4, 36, 12],
      [88, -4, 36, 12],
    ],
  },
}
