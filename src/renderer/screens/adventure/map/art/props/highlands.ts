import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped, star, twinkle } from '@renderer/art/scenery/kit/shapes'
import { layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { bunting, lampGlass } from '@renderer/art/scenery/parts/lights'
import { fir } from '@renderer/art/scenery/parts/trees'
import { INK } from '@renderer/art/type-colours'
import { tree, tuft } from './greenery'
import { lamplight, scaled, type Prop } from './prop'
import { archway, block, post } from './materials'

const MARBLE = '#e3defa'
const STARLIGHT = '#ffe9a8'

function snowyFir(): string {
  const drift = inked(
    'M0-124Q18-78 54-48Q40-34 26-48Q14-30 0-46Q-14-30-26-48Q-40-34-54-48Q-18-78 0-124Z',
    PAINT.white,
    5,
  )
  const skirt = inked(
    'M-52-50Q-70-32-92-22Q-70-10-56-26Q-36-10-22-26Q0-8 22-26Q36-10 56-26Q70-10 92-22Q70-32 52-50Q0-22-52-50Z',
    PAINT.white,
    4,
  )
  const tiers = repeat(4, (level) =>
    place(0, -26 - level * (56 - level * 1.5), skirt, { scale: 1 - level * 0.15 }),
  )
  return scaled(0.7, fir('#3f8f8f', 5.5), tiers, place(0, -224, drift, { scale: 0.55 }))
}

function column(height: number): string {
  const flutes = line(`M-7 0V${-height}M7 0V${-height}`, 2, shade(MARBLE))
  return layers(
    block(-17, -height, 34, height, MARBLE, flutes),
    block(-24, -12, 48, 15, MARBLE),
    block(-24, -height - 8, 48, 14, MARBLE),
  )
}

function shrine(): string {
  return layers(
    shadow(10, 6, 180, 22),
    block(-160, -18, 320, 26, shade(MARBLE, 0.5)),
    block(-138, -36, 276, 20, MARBLE),
    place(0, -36, inked(archway(74, 150), luminous('#4a4796'), 4)),
    glow(oval(0, -104, 84), STARLIGHT, 0.8),
    inked(star(0, -104, 34), luminous(STARLIGHT), 3.5),
    fill(twinkle(-44, -70, 8) + twinkle(42, -136, 9) + twinkle(46, -62, 6), luminous(PAINT.white)),
    mirroredPair(0, place(100, -36, column(136))),
    solid('M-146-178L0-254L146-178Z', '#8f8fe0', { outline: 4 }),
    inked(
      'M-152-178L0-264L152-178Q130-170 112-188Q90-184 74-206Q40-208 0-238Q-40-208-74-206Q-90-184-112-188Q-130-170-152-178Z',
      PAINT.white,
      3.5,
    ),
    inked(oval(0, -204, 13), PAINT.yellow, 3),
  )
}

function snowman(): string {
  return layers(
    shadow(6, 2, 42),
    mirroredPair(0, rod('M22-44L52-64M42-57l2-14', 3, PAINT.bark, 2)),
    solid(oval(0, -26, 32, 29), '#f4f8ff', { outline: 3.5 }),
    solid(oval(0, -70, 22, 20), '#f4f8ff', { outline: 3.5, depth: 6 }),
    rod('M-18-53Q0-44 18-53M12-50l5 20', 7, PAINT.red, 2.5),
    fill(oval(-8, -74, 2.6) + oval(8, -74, 2.6) + oval(-2, -32, 3) + oval(-2, -18, 3), INK),
    inked('M0-70l-17 6l17 2Z', PAINT.orange, 2),
    solid('M-17-84L-12-108H12L17-84Z', PAINT.teal, { outline: 3, depth: 5 }),
  )
}

function igloo(daylight: Daylight): string {
  const joints = line(
    'M-90-28Q0-10 90-28M-76-60Q0-44 76-60M-50-86Q0-76 50-86M-52-22l4-32M48-22l-4-32M-20-52l3-28M24-52l-3-28M66-24v26M-70-24v26',
    2.2,
    '#a9bfe8',
  )
  return layers(
    shadow(10, 2, 104, 16),
    solid('M-86 0C-90-136 90-136 86 0Q0 16-86 0Z', '#eef5ff', {
      outline: 4,
      depth: 16,
      detail: joints,
    }),
    place(
      0,
      14,
      solid(archway(36, 64), '#eef5ff', { outline: 3.5, depth: 6 }) +
        inked(archway(22, 48), lampGlass(daylight, '#4a4796'), 3.5),
    ),
  )
}

function telescope(): string {
  const tube =
    block(-40, -9, 44, 18, PAINT.violet) +
    block(0, -13, 46, 26, '#e8b84a') +
    block(42, -16, 10, 32, PAINT.violet)
  return (
    shadow(4, 0, 40) +
    rod('M0-58L-26 0M0-58L26 0M0-58V4', 5, PAINT.wood, 2.8) +
    place(0, -68, tube, { turn: -28 })
  )
}

export const HIGHLANDS = {
  snowyFir: { art: snowyFir, box: [-72, -222, 72, 14], feet: [[0, -6, 30, 12]], wild: 'one way' },
  frostTree: tree('#dcd2ff'),
  frostGrass: tuft('#a9d8ec'),
  lilacGrass: tuft('#bfc8f7'),
  shrine: {
    art: shrine,
    box: [-176, -270, 194, 32],
    feet: [[0, -24, 164, 32]],
    light: { colour: STARLIGHT, radius: 320 },
  },
  column: {
    art: () => shadow(6, 2, 34) + column(96) + inked(scalloped(0, -108, 24, 8, 7), PAINT.white, 3),
    box: [-32, -126, 44, 12],
    feet: [[0, -4, 22, 9]],
  },
  snowman: { art: snowman, box: [-60, -114, 60, 14], feet: [[0, -6, 28, 12]] },
  igloo: { art: igloo, box: [-98, -110, 118, 22], feet: [[0, -18, 86, 30]], light: lamplight(190) },
  telescope: { art: telescope, box: [-46, -112, 60, 12], feet: [[0, -2, 24, 8]] },
  pennants: {
    art: () =>
      mirroredPair(0, shadow(92, 0, 14) + post(90, 140, PAINT.bark, 9)) +
      bunting([-88, -132], [88, -132], 18, 7, 0.55),
    box: [-110, -146, 110, 8],
    feet: [
      [-90, 0, 5, 4],
      [90, 0, 5, 4],
    ],
  },
} satisfies Record<string, Prop>
