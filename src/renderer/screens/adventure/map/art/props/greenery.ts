import { fill, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place } from '@renderer/art/scenery/kit/svg'
import {
  blossomHead,
  daisyHead,
  lupin,
  onStem,
  toadstools,
} from '@renderer/art/scenery/parts/flowers'
import { berry, bush, canopy, leafFan, type Clump } from '@renderer/art/scenery/parts/foliage'
import { bulrushes, seedHead, tussock } from '@renderer/art/scenery/parts/grass'
import { boulder } from '@renderer/art/scenery/parts/land'
import { fir, greatTrunk, roundTree } from '@renderer/art/scenery/parts/trees'
import { INK } from '@renderer/art/type-colours'
import { scaled, type Prop } from './prop'

export function tree(colour: string, extras = (): string => ''): Prop {
  return {
    art: () => scaled(0.72, roundTree(colour, 5), extras()),
    box: [-102, -220, 102, 18],
    feet: [[0, -4, 18, 10]],
    wild: 'one way',
  }
}

export function shrub(colour: string, berries?: string): Prop {
  return {
    art: () => scaled(0.46, bush(colour, 7, berries)),
    box: [-60, -64, 66, 18],
    feet: [[0, -8, 42, 14]],
    wild: 'one way',
  }
}

export function tuft(colour: string, extras = (): string => ''): Prop {
  return {
    // A whole meadow outlined in ink would be too busy to see a monster in.
    art: () => (extras() + scaled(0.33, tussock(colour, 4.5))).replaceAll(INK, shade(colour, 2.1)),
    box: [-32, -66, 32, 7],
    wild: 'either way',
  }
}

const BOUGHS = [
  [-76, -130],
  [-46, -190],
  [-8, -140],
  [8, -246],
  [30, -186],
  [74, -140],
  [70, -200],
] as const
const hungWith = (fruit: () => string) => (): string =>
  each(BOUGHS, ([x, y]) => place(x, y, fruit()))

function posy(head: () => string): Prop {
  const stems = [
    [-15, -3, -16],
    [14, -4, 12],
    [0, 2, -2],
  ] as const
  return {
    art: () => each(stems, ([x, y, turn]) => place(x, y, head(), { scale: 0.36, turn })),
    box: [-50, -78, 50, 8],
    wild: 'either way',
  }
}

function greatTree(): string {
  const crown: Clump[] = [
    [40, -560, 200, 1],
    [10, -800, 170],
    [-170, -700, 160],
    [200, -710, 160, 0.5],
    [-240, -560, 120, 0.3],
    [290, -570, 120, 0.6],
    [20, -650, 160],
  ]
  const blooms = each(crown, ([x, y, radius]) =>
    each([-0.4, 0.1, 0.5], (share, index) =>
      place(x + share * radius, y + (index % 2 ? -40 : 24), blossomHead(PAINT.white), {
        scale: 0.55,
      }),
    ),
  )
  return scaled(
    0.46,
    greatTrunk(),
    canopy(crown, PAINT.blossom, 8),
    blooms.replaceAll(INK, PAINT.pink),
  )
}

export function willow(colour: string): Prop {
  const frond = (x: number, index: number): string => {
    const length = 96 + ((index * 37) % 40) - Math.abs(x) * 0.1
    const shape = `M-15 0Q-20 ${length * 0.7} 0 ${length}Q20 ${length * 0.7} 15 0Z`
    const detail = line(`M0 20V${length - 16}M-7 ${length * 0.45}l7 9l7-9`, 2, shade(colour, 1.2))
    return place(
      x,
      -168,
      solid(shape, index % 2 ? colour : shade(colour, 0.5), { outline: 3.5, depth: 6, detail }),
    )
  }
  return {
    art: () =>
      layers(
        shadow(12, 2, 86, 14),
        solid('M-26 2Q-6-30-16-150H18Q6-30 28 2Q0 9-26 2Z', PAINT.bark, { outline: 3.5 }),
        each([-84, 84, -60, 60, -34, 36], frond),
        canopy(
          [
            [0, -196, 56],
            [-54, -168, 46],
            [54, -166, 46, 0.4],
            [0, -156, 44],
          ],
          colour,
          3.5,
        ),
      ),
    box: [-110, -250, 110, 18],
    feet: [[0, -4, 20, 10]],
    wild: 'one way',
  }
}

function lilyPads(): string {
  const pad =
    inked('M0 0L20-6A24 12 0 1 0 23 3Z', PAINT.grass, 2.5) +
    line('M-14-4q6-4 14-4', 2.5, tint(PAINT.lime))
  const lily = inked(
    'M-12-10Q-6-10-4-6Q-6-14 0-19Q6-14 4-6Q6-10 12-10Q10 2 0 2T-12-10Z',
    PAINT.blossom,
    2,
  )
  return (
    place(20, -12, pad, { scale: 0.7, mirrored: true }) + place(-10, 0, pad + place(-4, -2, lily))
  )
}

export const GREENERY = {
  oak: tree(PAINT.leaf),
  lime: tree(PAINT.grass),
  apple: tree(
    PAINT.leaf,
    hungWith(() => berry(PAINT.red)),
  ),
  cherry: tree(
    PAINT.blossom,
    hungWith(() => scaled(0.4, blossomHead(PAINT.white)).replaceAll(INK, PAINT.pink)),
  ),
  willow: willow(PAINT.grass),
  fir: {
    art: () => scaled(0.7, fir(PAINT.pine, 5.5)),
    box: [-72, -222, 72, 14],
    feet: [[0, -6, 30, 12]],
    wild: 'one way',
  },
  greatTree: { art: greatTree, box: [-180, -446, 204, 26], feet: [[2, -8, 58, 22]] },
  bush: shrub(PAINT.leaf),
  berryBush: shrub(PAINT.pine, PAINT.red),
  roseBush: shrub(PAINT.grass, PAINT.pink),
  grass: tuft('#62bf5a'),
  youngGrass: tuft('#7dcb58'),
  floweringGrass: tuft('#62bf5a', () => place(6, -8, onStem(daisyHead()), { scale: 0.38 })),
  wheat: tuft('#ecc75a', () =>
    each([-12, 4], (x) => place(x, 0, seedHead(110, 4), { scale: 0.36 })),
  ),
  daisies: posy(() => onStem(daisyHead())),
  poppies: posy(() => onStem(blossomHead(PAINT.red))),
  lupins: posy(() => lupin(PAINT.violet)),
  sunflowers: {
    art: () => scaled(0.72, onStem(daisyHead(PAINT.yellow) + inked(oval(0, 0, 12), PAINT.bark, 3))),
    box: [-30, -100, 34, 6],
    wild: 'either way',
  },
  fern: { art: () => scaled(0.4, leafFan(PAINT.pine)), box: [-56, -66, 56, 8], wild: 'either way' },
  rushes: { art: () => scaled(0.62, bulrushes()), box: [-32, -84, 32, 10], wild: 'either way' },
  lilies: { art: lilyPads, box: [-40, -26, 42, 16], wild: 'either way' },
  toadstools: {
    art: () => scaled(0.42, toadstools()),
    box: [-40, -40, 40, 12],
    wild: 'either way',
  },
  boulder: {
    art: () => scaled(0.6, boulder()),
    box: [-56, -62, 72, 16],
    feet: [[4, -10, 48, 16]],
    wild: 'one way',
  },
  stump: {
    art: () =>
      layers(
        shadow(6, 2, 36),
        solid('M-30 2Q-20-8-21-30H21Q20-8 30 2Q0 12-30 2Z', PAINT.bark, { outline: 3.5, depth: 7 }),
        inked(oval(0, -30, 21, 9), PAINT.earth, 3.5),
        line(oval(0, -30, 11, 4), 2, PAINT.wood),
        rod('M-22-12q-10-4-12-14', 2, PAINT.grass, 1.5),
        fill(oval(-8, -6, 8, 4), PAINT.leaf),
      ),
    box: [-42, -44, 46, 14],
    feet: [[0, -4, 22, 9]],
  },
} satisfies Record<string, Prop>
