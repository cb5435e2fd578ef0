import type { Option } from '@game/trainer/look'
import { oval, scalloped } from '../../scenery/kit/shapes'
import { each, repeat } from '../../scenery/kit/svg'

/** Paths about the centre of the head. */
export interface HairStyle {
  /** What shows round the head. */
  readonly behind?: string
  /** What lies over it. */
  readonly front: string
  /** Partings, plaits or folds, which are drawn over both. */
  readonly strands?: string
  /** Bands and beads. */
  readonly ties?: string
  readonly hidesEars?: true
  /** So short that the skin shows through. */
  readonly isStubble?: true
}

/** Closes a hairline, which runs from the left temple to the right, over the top of the head. */
const crowned = (hairline: string): string => `M-64-20${hairline}V-20C64-88-64-88-64-20Z`

const HIGH_HAIRLINE = crowned('V4Q-54-4-50-22Q0-42 50-22Q54-4 64 4')
const PARTED = crowned('V12Q-44-10 0-36Q44-10 64 12')
const bothSides = (draw: (side: number) => string): string => each([-1, 1], draw)

/** A hanging plait. */
const plait = (x: number, top: number, links: number, lean: number): string =>
  `M${x - 9} ${top}h18${`q${9 + lean} 8 ${lean} 16`.repeat(links)}q-9 12-18 0` +
  `${`q${-9 - lean}-8 ${-lean}-16`.repeat(links)}Z`

export const HAIR_STYLES: Record<Option<'hair'>, HairStyle> = {
  tousled: {
    behind: 'M-66-30L-78 6L-66 4L-66 28H66L66 4L78 6L66-30ZM-22-62L-20-84L-4-72L12-88L20-62Z',
    front: crowned('V2Q-48-8-42-24Q-30-10-14-10L-16-24Q4-8 26-12L22-24Q42-22 64 2'),
  },
  bob: {
    behind: 'M-64-34Q-88 20-72 56Q-40 68 0 50Q40 68 72 56Q88 20 64-34Z',
    front: crowned('V10Q-20-4 8-30Q30-2 64 8'),
  },
  curls: {
    behind: scalloped(0, -14, 77, 66, 15),
    front: crowned('V-4q14 6 20-12q14 12 26-2q16 12 30-2q14 14 28 2q8 18 24 14'),
    strands: 'M-36-42q-4-12 9-12M2-48q4-12 14-5M34-36q8-9 14 2',
  },
  bunches: {
    behind: scalloped(-72, 42, 19, 26, 6) + scalloped(72, 42, 19, 26, 6),
    front: crowned('V16Q-50 0-48-14Q0-6 48-14Q50 0 64 16'),
  },
  crop: {
    front: crowned('V6L-54 2L-50-24Q-10-16 30-32Q44-28 50-20L54 2L64 6'),
    strands: 'M30-34L36-56M-34-36Q-6-34 16-48',
  },
  long: {
    behind:
      'M-64-34Q-84 20-80 60Q-92 92-70 104Q-50 108-40 60H40Q50 108 70 104Q92 92 80 60Q84 20 64-34Z',
    front: PARTED,
    strands: 'M0-38V-68M-70 44q-6 26 2 44M70 44q6 26-2 44',
  },
  ponytail: {
    behind: 'M-44-56Q-84-84-102-40Q-110 0-96 46Q-88 30-80 34Q-70 0-60-20Z',
    front: crowned('V4Q-50-8-44-28Q10-4 50-20Q54-4 64 6'),
    strands: 'M-86-44q-10 24-6 54M-36-44Q0-30 36-40',
    ties: 'M-68-58l14-8l8 12l-14 10Z',
  },
  topknot: {
    behind: oval(0, -84, 25, 21),
    front: HIGH_HAIRLINE,
    strands: 'M-30-34Q-24-56-10-66M30-34Q24-56 10-66M0-38V-66M-12-88q12-10 22 2',
    ties: 'M-16-75H16V-66H-16Z',
  },
  afro: {
    behind: scalloped(0, -26, 90, 80, 19),
    front: HIGH_HAIRLINE,
    strands: 'M-66-48q-2-11 9-11M-26-80q4-10 13-5M26-76q10-6 13 5M64-42q10-2 9 10M-14-50q4-9 12-4',
  },
  puffs: {
    behind: bothSides((side) => scalloped(side * 62, -56, 33, 32, 11)),
    front: HIGH_HAIRLINE,
    strands: 'M0-34V-68M-76-62q0-11 11-10M64-72q11 0 11 11',
    ties: bothSides((side) => `M${side * 38}-64l${side * 7}-6l${side * 21} 26l${side * -7} 7Z`),
  },
  cornrows: {
    behind: bothSides((side) => plait(side * 54, 20, 3, 0)),
    front: HIGH_HAIRLINE,
    strands: repeat(6, (row) => {
      const x = row * 18 - 45
      return `M${x} ${Math.abs(x) / 5 - 35}Q${x * 1.05}-52 ${x * 0.55}-68`
    }),
  },
  braids: {
    behind: bothSides((side) => plait(side * 62, -10, 7, side * 1.5)),
    front: PARTED,
    strands:
      'M0-38V-68' +
      bothSides((side) =>
        repeat(4, (link) => `M${side * (66 + link * 1.5) - 6} ${42 + link * 16}l6 6l6-6`),
      ),
    ties: bothSides((side) => oval(side * 73, 110, 8)),
  },
  locs: {
    behind: `M-62-44Q-88 0-86 62${'q7 14 14 0'.repeat(3)}V40H44V62${'q7 14 14 0'.repeat(3)}Q88 0 62-44Z`,
    front: crowned(
      'V8q8 8 14-2V-12q8 8 16-2l2-12q10 8 18-2L0-36L14-28q8 10 18 2l2 12q8 10 16 2V6q6 10 14 2',
    ),
    strands: bothSides(
      (side) =>
        `M${side * 72} 60Q${side * 76} 10 ${side * 66}-14M${side * 58} 60V44M${side * 50}-14Q${side * 46}-46 ${side * 20}-64M${side * 32}-28Q${side * 26}-48 ${side * 6}-62`,
    ),
    ties: 'M-85 38h12v9h-12ZM73 26h12v9h-12Z',
  },
  shaved: {
    front: 'M-60-20V0Q-52-8-50-26Q0-42 50-26Q52-8 60 0V-20C60-82-60-82-60-20Z',
    isStubble: true,
  },
  hijab: {
    front:
      'M0-76C50-76 74-40 74 6Q74 44 56 64Q62 78 50 86Q20 108-8 104Q-44 98-54 82Q-60 74-56 64Q-74 44-74 6C-74-40-50-76 0-76Z' +
      'M0-36Q-52-26-54 14C-54 44-28 59 0 59S54 44 54 14Q52-26 0-36Z',
    strands: 'M-54-14Q-36-48 0-52Q36-48 54-14M-50 66Q-10 88 48 64M-30 88Q4 98 36 82',
    hidesEars: true,
  },
  turban: {
    front: 'M-62 12Q-88-46-44-80Q-16-98 2-100Q22-96 46-78Q88-46 62 12Q48-22 0-40Q-48-22-62 12Z',
    strands: 'M-66-18Q-20-40 26-88M-66-42Q-30-58-2-94M66-18Q36-32 8-48M66-42Q44-54 22-62',
  },
  headwrap: {
    behind: 'M0-66Q-50-66-48-104Q-14-112 4-80Q20-116 54-102Q52-64 0-66Z',
    front: 'M-63 4Q-84-78 0-78T63 4Q48-30 0-30T-63 4Z',
    strands: 'M-62-22Q-30-46 4-72M62-22Q36-46 4-72M-22-34L4-72L24-34M-34-94L-8-80M40-94L14-80',
  },
}
