import { downwards, fill, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval } from '@renderer/art/scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '@renderer/art/scenery/kit/svg'
import { blossomHead } from '@renderer/art/scenery/parts/flowers'
import { canopy, trailingVine } from '@renderer/art/scenery/parts/foliage'
import { bunting, lantern } from '@renderer/art/scenery/parts/lights'
import { lamplight, type Prop } from './prop'
import { block, cluster, flame, post } from './materials'

/** Every gate is an arch with a lamp on each side and a signpost's arrow, so that all read alike. */
function gate(material: string, dressing: () => string, beyond = ''): Prop {
  const art = (daylight: Daylight): string =>
    layers(
      beyond,
      mirroredPair(
        0,
        shadow(70, 2, 30) + post(66, 140, material, 24) + block(48, -22, 36, 26, PAINT.stone),
      ),
      solid('M-104-128Q0-168 104-128L110-154Q0-200-110-154Z', material, { outline: 4, depth: 7 }),
      dressing(),
      mirroredPair(0, place(98, -130, lantern(daylight), { scale: 0.4 })),
      solid(oval(0, -166, 29), PAINT.cream, { outline: 3.5, depth: 4 }),
      inked('M0-186L17-166H7V-149H-7V-166H-17Z', PAINT.red, 3),
    )
  return {
    art,
    box: [-152, -204, 152, 18],
    feet: [
      [-66, -4, 16, 10],
      [66, -4, 16, 10],
    ],
    light: lamplight(240),
  }
}

const garland = (leaf: string, bloom: string) => (): string =>
  mirroredPair(
    0,
    layers(
      place(68, -130, trailingVine(120, leaf), { scale: 0.6 }),
      canopy(
        [
          [52, -166, 20],
          [82, -156, 22],
        ],
        leaf,
        3,
      ),
      each(
        [
          [48, -168],
          [86, -160],
        ] as const,
        ([x, y]) => place(x, y, blossomHead(bloom), { scale: 0.34 }),
      ),
    ),
  )

const snowOnTop = (): string =>
  inked(
    'M-114-152Q0-214 114-152Q106-140 92-150Q76-144 64-160Q0-176-64-160Q-76-144-92-150Q-106-140-114-152Z',
    PAINT.white,
    3.5,
  )

const DAYLIGHT_BEYOND = fill(
  'M-60-14V-150H60V-14Z',
  downwards([0, luminous('#9fdcff')], [0.7, luminous('#fff6cf')], [1, PAINT.earth]),
)

export const GATES = {
  gardenGate: gate(PAINT.wood, garland(PAINT.leaf, PAINT.pink)),
  harbourGate: gate(
    PAINT.white,
    () =>
      mirroredPair(0, line('M57-50h18M57-80h18M57-110h18', 11, PAINT.blue)) +
      bunting([-54, -136], [54, -136], 8, 5, 0.45),
  ),
  mineGate: gate(
    PAINT.bark,
    () =>
      mirroredPair(
        0,
        rod('M58-104L28-144', 9, PAINT.wood, 3) + place(84, 8, cluster(40, '#7fe0f0')),
      ),
    DAYLIGHT_BEYOND,
  ),
  emberGate: gate('#d9584a', () => mirroredPair(0, place(66, -164, flame(), { scale: 0.7 }))),
  marshGate: gate('#7d6a8f', garland('#5f9d84', PAINT.violet)),
  snowGate: gate('#6f8fd6', snowOnTop),
} satisfies Record<string, Prop>
