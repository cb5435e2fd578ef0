import { PAINT, type Daylight } from '../../art/scenery/kit/colour'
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
  undergrowth: '#4fae5a',
  water: { bank: '#e9d29a', shallow: '#9be3ee', deep: '#55b7ee', foam: '#eafcff' },
  edge: 'woods',
  beyond: '#5fb85e',
  distance: 'hills',
  litter: 'flowers',
  edging: { props: ['bush', 'bush', 'berryBush', 'bush', 'roseBush'], gap: 76 },
  surround: { props: ['oak', 'lime', 'oak', 'fir', 'oak', 'lime', 'cherry'], gap: 124 },
  grass: ['grass', 'youngGrass', 'grass', 'youngGrass', 'grass', 'youngGrass', 'floweringGrass'],
  gate: 'cherry',
  air: { day: ['petals', 'butterflies'], night: ['fireflies'] },
}
