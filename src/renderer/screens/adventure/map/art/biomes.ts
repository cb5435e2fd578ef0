import { graded, lamplit, lit, PAINT, type Daylight } from '@renderer/art/scenery/kit/colour'
import type { MoteId } from './motes'
import type { PropId } from './props'

type Props = readonly [PropId, ...PropId[]]

interface Growth {
  readonly props: Props
  readonly gap: number
}

/** What a map is made of, whatever its layout. */
export interface Biome {
  readonly ground: string
  readonly path: string
  readonly rock: string
  /** The colour of the ground under tall grass. */
  readonly undergrowth: string
  readonly water: { bank: string; shallow: string; deep: string; foam: string; glows?: true }
  /** How the clearing ends: among trees, against rock, or at a cliff's edge. */
  readonly edge: 'woods' | 'walls' | 'drop'
  /** The colour of what lies outside the clearing. */
  readonly beyond: string
  readonly distance: 'hills' | 'peaks' | 'cavern' | 'volcano' | 'swamp' | 'clouds'
  /** The small marks that give the ground its texture. */
  readonly litter: 'flowers' | 'grit' | 'moss' | 'drifts'
  /** Turns its daytime colours into those of the hour. */
  readonly light: typeof lit
  readonly edging: Growth
  readonly surround?: Growth
  readonly grass: Props
  readonly gate: PropId
  readonly air: Record<Daylight, readonly MoteId[]>
}

export const MEADOW: Biome = {
  ground: PAINT.grass,
  path: PAINT.earth,
  rock: PAINT.stone,
  undergrowth: '#5cb85a',
  water: { bank: '#e9d29a', shallow: '#9be3ee', deep: '#55b7ee', foam: '#eafcff' },
  edge: 'woods',
  beyond: '#5fb85e',
  distance: 'hills',
  litter: 'flowers',
  light: lit,
  edging: { props: ['bush', 'bush', 'berryBush', 'bush', 'roseBush'], gap: 76 },
  surround: { props: ['oak', 'lime', 'oak', 'fir', 'oak', 'lime', 'cherry'], gap: 124 },
  grass: ['grass', 'youngGrass', 'grass', 'youngGrass', 'grass', 'youngGrass', 'floweringGrass'],
  gate: 'gardenGate',
  air: { day: ['petals', 'butterflies'], night: ['fireflies'] },
}

export const LAKESIDE: Biome = {
  ...MEADOW,
  ground: '#8fd97c',
  path: '#f7e3b0',
  water: { bank: '#f7e3b0', shallow: '#92e3ea', deep: '#45aaec', foam: '#f2fdff' },
  beyond: '#52b274',
  distance: 'peaks',
  edging: { props: ['bush', 'bush', 'boulder', 'bush', 'berryBush'], gap: 76 },
  surround: { props: ['fir', 'willow', 'fir', 'oak', 'fir'], gap: 120 },
  gate: 'harbourGate',
  air: { day: ['butterflies'], night: ['fireflies'] },
}

export const CAVERN: Biome = {
  ground: '#8b7fa8',
  path: '#b5a3b5',
  rock: '#6f6499',
  undergrowth: '#4f7f96',
  water: { bank: '#6f6794', shallow: '#62c6d9', deep: '#3a7cc4', foam: '#d2fff7', glows: true },
  edge: 'walls',
  beyond: '#3d3560',
  distance: 'cavern',
  litter: 'grit',
  light: lamplit,
  edging: {
    props: [
      'stalagmites',
      'caveRock',
      'blueCrystals',
      'stalagmites',
      'caveRock',
      'stalagmites',
      'pinkCrystals',
    ],
    gap: 150,
  },
  grass: ['caveMoss'],
  gate: 'mineGate',
  air: { day: ['glimmers'], night: ['glimmers'] },
}

export const VOLCANIC: Biome = {
  ground: '#cf8663',
  path: '#efbf8a',
  rock: '#96564f',
  undergrowth: '#b8693f',
  water: { bank: '#5f4458', shallow: '#ffc247', deep: '#ff6a35', foam: '#ffeb99', glows: true },
  edge: 'drop',
  beyond: '#4f3850',
  distance: 'volcano',
  litter: 'grit',
  light: lamplit,
  edging: { props: ['darkRock', 'redRock', 'basalt', 'redRock'], gap: 290 },
  grass: ['dryGrass', 'dryGrass', 'scorchedGrass'],
  gate: 'emberGate',
  air: { day: ['embers'], night: ['embers'] },
}

/** Full night would drown colours that are already this dull. */
const marshlight: typeof lit = (daylight, ...art) =>
  daylight === 'day' ? art.join('') : graded(art.join(''), [0.56, 0.68, 0.64], [0.01, 0, 0.17])

export const BOG: Biome = {
  ground: '#7fa88a',
  path: '#b5a58f',
  rock: PAINT.stone,
  undergrowth: '#557f78',
  water: { bank: '#6f7a75', shallow: '#a596cf', deep: '#6a55a3', foam: '#d5c9f0' },
  edge: 'woods',
  beyond: '#4f7675',
  distance: 'swamp',
  litter: 'moss',
  light: marshlight,
  edging: { props: ['bramble', 'fern', 'bramble', 'rushes', 'bramble'], gap: 66 },
  surround: { props: ['bogWillow', 'bogOak', 'deadTree', 'bogWillow', 'bogOak'], gap: 124 },
  grass: ['sedge', 'sedge', 'heather'],
  gate: 'marshGate',
  air: { day: ['mist', 'wisps'], night: ['mist', 'wisps'] },
}

export const SNOWFIELD: Biome = {
  ground: '#eaf2ff',
  path: '#c5d0f0',
  rock: '#8f96cc',
  undergrowth: '#b5cdee',
  water: { bank: '#fbfdff', shallow: '#b0ecf7', deep: '#5fa8e8', foam: '#ffffff' },
  edge: 'drop',
  beyond: '#cfd0f5',
  distance: 'clouds',
  litter: 'drifts',
  light: lit,
  edging: { props: ['snowRock', 'iceCrystals', 'snowRock'], gap: 330 },
  grass: ['frostGrass', 'frostGrass', 'lilacGrass'],
  gate: 'snowGate',
  air: { day: ['snow'], night: ['snow'] },
}
