import { INK } from '../../type-colours'
import { at, type Placement } from '../drawing/geometry'
import { line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { mix, shade, WHITE } from '../drawing/tones'
import { GOLD, IVORY, ROSE } from '../palette'
import type { MOUTHS } from './face'
import type { Part } from './part'

/** About 100 wide and 88 tall, centred on the origin and turned three-quarters to the left. */
export interface Head {
  readonly skull: string
  readonly eyes: readonly [far: Placement, near: Placement]
  /** Left out when a beak or a trunk takes its place. */
  readonly mouth?: Placement
  readonly lips?: keyof typeof MOUTHS
  /** The snout hides the far cheek. */
  readonly snouted?: boolean
  readonly marks?: Part
  readonly muzzle?: Part
}

const ROUND = '0,-44 38,-30 52,6 36,36 -6,44 -42,33 -53,6 -40,-29'
const EGG = '0,-45 35,-31 48,4 34,36 -4,45 -38,33 -49,2 -35,-31'
const FRONT_EYES = [at(-29, 1, 1, 0, 0.86), at(14, 2)] as const
const HIGH_EYES = [at(-28, -9, 0.92, 0, 0.8), at(12, -5)] as const
const BIRD_EYES = [at(-30, -6, 0.92, 0, 0.8), at(13, -2)] as const
const BEAK = '#ffb23e'

function nose(x: number, y: number, size: number, colour = INK): Drawing {
  const gleam = patch(mix(colour, WHITE, 0.6), '-1.5,-2,2.4,1.1')
  return put(at(x, y, size), patch(colour, '0,-4 6,-2.5 4,2.5 0,5 -4,2.5 -6,-2.5'), gleam)
}

const nostrils = (x: number, y: number, apart: number): Drawing =>
  patch(INK, `${x},${y},1.7,2.5,-20 | ${x + apart},${y + 1},2,2.7,20`)

const chin: Part = ({ belly }) => patch(belly, '-80,22! -36,27 0,26 26,30 34,56! -80,56!')

export const HEADS = {
  round: { skull: ROUND, eyes: FRONT_EYES, mouth: at(-9, 22) },
  cat: {
    skull:
      '0,-43 36,-31 50,-3! 62,7! 53,13! 60,24! 46,28! 22,41 -14,43 -44,29! -57,24! -51,15! -59,8! -50,-2! -36,-31',
    eyes: FRONT_EYES,
    mouth: at(-10, 22),
    lips: 'cat',
    marks: ({ belly }) => patch(belly, '-9,2! 2,17 24,26 20,50 -34,48 -36,25 -18,16'),
    muzzle: () => nose(-10, 16, 0.8, '#e8698a'),
  },
  fox: {
    snouted: true,
    skull:
      '2,-42 36,-30 49,-4! 67,8! 55,15! 61,27! 42,30! 14,41 -20,41 -48,32 -62,17 -57,10 -45,6! -38,-26',
    eyes: [at(-28, -5, 0.92, 0, 0.8), at(11, -1)],
    mouth: at(-31, 26, 1, 4, 1.2),
    marks: ({ belly }) => patch(belly, '-70,20! -42,19 -16,15 12,20 40,13 72,0! 70,50! -70,50!'),
    muzzle: () => nose(-54, 15, 1.15),
  },
  dog: {
    snouted: true,
    skull: '2,-44 38,-30 51,4 38,34 4,44 -30,44 -55,33 -60,15 -47,4! -38,-28',
    eyes: HIGH_EYES,
    mouth: at(-28, 27, 1.15, 0, 1.1),
    lips: 'tongue',
    marks: ({ belly }) => patch(belly, '-24,28,38,24 | -8,-40,4 -11,-14,4.5 -20,10,14'),
    muzzle: () => nose(-36, 14, 1.6),
  },
  mouse: {
    snouted: true,
    skull: '4,-42 38,-28 51,8 34,37 -4,43 -38,34 -59,17 -48,2 -34,-27',
    eyes: [at(-26, -4, 0.95, 0, 0.8), at(13, 1)],
    mouth: at(-28, 26),
    lips: 'buck',
    marks: ({ belly }) => patch(belly, '-66,14! -30,12 0,21 30,26 36,50! -60,50!'),
    muzzle: () => [solid(ROSE, '-55,14,6.5,5.5'), line('26,22 42,19 | 26,28 40,30', INK, 1.5)],
  },
  bear: {
    skull: '0,-43 36,-31 54,10 38,37 -6,44 -44,34 -55,10 -38,-30',
    eyes: [at(-30, -4, 0.9, 0, 0.86), at(15, -3, 0.92)],
    mouth: at(-12, 25),
    lips: 'cat',
    marks: ({ belly }) => patch(belly, '-12,5 10,14 13,32 -12,42 -36,32 -33,14'),
    muzzle: () => nose(-12, 16, 1.4),
  },
  lizard: {
    snouted: true,
    skull: '6,-43 39,-28 50,6 34,35 -6,43 -44,37 -63,19 -57,2 -44,-6! -30,-32',
    eyes: [at(-26, -10, 0.92, 0, 0.8), at(15, -5)],
    mouth: at(-21, 22, 1.1, 2, 1.6),
    marks: chin,
    muzzle: () => nostrils(-51, 8, 13),
  },
  turtle: {
    snouted: true,
    skull: '2,-44 38,-29 50,6 34,36 -6,44 -42,35 -57,14 -50,-6 -34,-32',
    eyes: [at(-29, -5, 0.95, 0, 0.82), at(14, -1)],
    mouth: at(-15, 24, 1.05, 2, 1.3),
    marks: (palette) => [
      chin(palette),
      patch(shade(palette.coat), '4,-36,11,6 | 27,-27,8,6,35 | 40,-10,4,6'),
    ],
    muzzle: () => nostrils(-26, 14, 8),
  },
  chameleon: {
    snouted: true,
    skull: '10,-44 40,-28 50,6 34,35 -6,43 -44,37 -62,18 -52,-4 -30,-30 | -30,-16,19',
    eyes: [at(-31, -15, 0.95, 0, 0.9), at(15, -6, 1.1)],
    mouth: at(-20, 23, 1.1, 2, 1.7),
    marks: (palette) => [chin(palette), patch(palette.belly, '15,-6,21,23')],
    muzzle: () => solid(ROSE, '-50,27,4.5 -72,44,5 -96,34,5.5 -98,10,5.5 -82,6,5 -81,19,4'),
  },
  dragon: {
    snouted: true,
    skull:
      '8,-41 38,-28 48,-2! 60,8! 47,14! 52,28! 34,31! -4,42 -48,40 -72,26 -72,4 -58,-3 -40,-7! -26,-31',
    eyes: [at(-23, -13, 0.85, 0, 0.75), at(14, -7)],
    mouth: at(-30, 22, 1.15, 0, 1.9),
    lips: 'smirk',
    marks: chin,
    muzzle: () => nostrils(-65, 7, 14),
  },
  horse: {
    snouted: true,
    skull: '6,-42 36,-28 44,4 26,32 -6,44 -34,54 -58,46 -62,24 -44,0 -30,-29',
    eyes: [at(-26, -7, 0.86, 10, 0.7), at(12, -2, 1.05)],
    mouth: at(-35, 41, 0.9, 0, 1.2),
    marks: ({ belly }) => patch(belly, '-44,42,34,27,35 | -10,-34! -6,-20! -16,-4! -18,-22!'),
    muzzle: () => nostrils(-53, 27, 17),
  },
  ox: {
    snouted: true,
    skull: '0,-42 36,-30 49,2 38,32 0,44 -40,32 -49,0 -36,-30 | -18,27,42,25',
    eyes: [at(-28, -11, 0.85, 0, 0.86), at(15, -9, 0.9)],
    mouth: at(-18, 35, 1, 0, 1.4),
    marks: ({ belly }) => patch(belly, '-20,30,44,25'),
    muzzle: () => put(at(-36, 20, 1.5), nostrils(0, 0, 19)),
  },
  boar: {
    snouted: true,
    skull: ROUND,
    eyes: [at(-29, -6, 0.92, 0, 0.86), at(16, -3)],
    mouth: at(-6, 30, 0.9, -10),
    muzzle: ({ belly }) => [
      solid(IVORY, '6,33,4 14,29,3.4 16,21,1'),
      solid(mix(belly, ROSE, 0.6), '-28,19,19,14,-6'),
      put(at(-35, 18, 1.4), nostrils(0, 0, 9)),
    ],
  },
  rhino: {
    snouted: true,
    skull: '8,-42 40,-27 50,6 34,36 -8,46 -50,42 -69,22 -62,0 -42,-10! -26,-33',
    eyes: [at(-20, -14, 0.8, 0, 0.8), at(18, -4, 0.95)],
    mouth: at(-24, 28, 1.1, 2, 1.6),
    marks: chin,
    muzzle: ({ belly }) => solid(belly, '-62,6! -68,-14 -62,-38! -52,-16 -36,2! -48,9'),
  },
  frog: {
    snouted: true,
    skull: '0,-34 42,-18 58,12 40,37 -6,43 -48,34 -60,10 -44,-18 | -33,-17,20,22 | 23,-17,23,23',
    eyes: [at(-33, -14, 1, 0, 0.88), at(22, -13, 1.05)],
    mouth: at(-7, 17, 1.2, 0, 1.6),
    marks: ({ belly }) => patch(belly, '-70,14! -8,22 66,12! 50,56! -50,56!'),
    muzzle: () => nostrils(-12, 5, 11),
  },
  monkey: {
    skull: '0,-44 36,-31 50,-2! 58,10! 49,14! 52,26! 36,33! -6,45 -42,33 -52,4 -38,-30',
    eyes: FRONT_EYES,
    mouth: at(-10, 26, 1, 0, 1.25),
    lips: 'grin',
    marks: ({ belly }) => patch(belly, '-28,-1,19,23 | 12,0,24,24 | -9,25,36,20'),
    muzzle: () => nostrils(-13, 16, 7),
  },
  tapir: {
    snouted: true,
    skull: ROUND,
    eyes: HIGH_EYES,
    mouth: at(8, 27, 0.85, -10),
    marks: ({ belly }) => patch(belly, '4,42,40,24'),
    muzzle: ({ coat, belly }) =>
      solid(coat, '~-18,19,11 -36,31,10.5 -58,31,9 -70,15,8', patch(belly, '-72,7,13,9')),
  },
  seal: {
    skull: ROUND,
    eyes: [at(-30, -3, 1, 0, 0.86), at(15, -1)],
    mouth: at(-11, 22, 1.1),
    lips: 'cat',
    marks: ({ belly }) => patch(belly, '-22,23,16,13 | 0,24,17,13 | -10,38,28,14'),
    muzzle: () => [
      nose(-11, 15, 1.15),
      line('18,27 34,30 | 16,32 28,38 | -36,26 -46,27', INK, 1.4),
    ],
  },
  bug: {
    skull: '0,-42 40,-28 53,4 34,34 -6,43 -42,31 -54,2 -42,-27',
    eyes: [at(-30, 2, 1.15, 0, 0.84), at(16, 3, 1.2)],
    mouth: at(-9, 25, 0.85),
    marks: ({ belly }) => patch(belly, '-60,16! -34,20 -8,10! 18,22 60,14! 40,56! -40,56!'),
  },
  seahorse: {
    snouted: true,
    skull: `${EGG} | -24,18,17 -50,22,10 -68,22,12`,
    eyes: [at(-26, -10, 0.92, 0, 0.8), at(11, -2)],
    mouth: at(-4, 27, 0.75, -8),
    marks: ({ belly }) => patch(belly, '-80,22,18 | -10,48,50,14'),
    muzzle: () => patch(INK, '-72,22,3,6'),
  },
  songbird: {
    snouted: true,
    skull: EGG,
    eyes: BIRD_EYES,
    marks: ({ belly }) => patch(belly, '-14,8! 14,14 38,24 30,54! -50,54! -52,14 -34,8'),
    muzzle: () => [
      solid(shade(BEAK), '-34,18! -22,29 -6,17!'),
      solid(BEAK, '-46,16! -30,6 -16,4 -4,16! -22,20'),
    ],
  },
  eagle: {
    snouted: true,
    skull: '0,-44 34,-32 48,-2! 62,6! 50,14! 58,30! 38,32! -2,45 -38,32 -48,0 -35,-31',
    eyes: BIRD_EYES,
    marks: ({ belly }) => patch(belly, '-14,-8! 14,-22 36,-4 24,54! -50,54! -54,-10 -34,-22'),
    muzzle: () => [
      solid(shade(GOLD), '-42,20! -24,32 -4,18!'),
      solid(GOLD, '-52,36! -57,16 -40,3 -18,2 -2,18! -24,20 -42,24'),
    ],
  },
  heron: {
    snouted: true,
    skull: EGG,
    eyes: [at(-27, -12, 0.9, 0, 0.8), at(14, -3)],
    marks: ({ belly }) => patch(belly, '-6,28,44,26'),
    muzzle: () => [
      solid(shade(BEAK), '-84,28! -40,31 -8,19! -40,16'),
      solid(BEAK, '-98,28! -60,10 -22,3 -6,18! -50,21'),
    ],
  },
  duck: {
    snouted: true,
    skull: EGG,
    eyes: [at(-28, -9, 0.92, 0, 0.8), at(13, -4)],
    muzzle: () => [
      solid(shade(BEAK), '-54,26! -32,37 -2,22!'),
      solid(BEAK, '-20,6 -6,12 2,20! -26,28 -56,28 -65,18 -54,13 -36,13'),
      nostrils(-31, 15, 10),
    ],
  },
  owl: {
    skull: '0,-40 40,-31 55,6 38,36 -4,44 -42,34 -55,4 -42,-30',
    eyes: [at(-29, 1, 1.08, 0, 0.88), at(15, 2, 1.1)],
    marks: ({ belly }) => patch(belly, '-29,3,22,27 | 15,4,27,28 | -8,24,28,16'),
    muzzle: () => solid(GOLD, '-9,9 -2,15 -9,30! -16,15'),
  },
} satisfies Record<string, Head>
