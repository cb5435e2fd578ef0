import type { DecorationId, HabitatId } from '@game/adventure/ids'
import type { PersonId } from '@game/adventure/story/people'
import type { Biome } from '../art/biomes'
import type { PropId } from '../art/props'
import type { Point, Trace } from '../geometry'
import type { Door } from '../types'

/** A curve with a width. */
export type Band = readonly [width: number, line: Trace]

/** Ground with a finish of its own, which is walked on like any other. */
export interface Patch {
  readonly finish: 'plain' | 'cobbles' | 'furrows' | 'ice' | 'runes'
  readonly colour: string
  readonly outline: Trace
}

/** Where each kind of prop stands. */
export type Props = Partial<Record<PropId, Trace>>

/** A map as it is designed. A unit is a pixel of a 1280 by 800 window. */
export interface Plan {
  readonly size: Point
  readonly biome: Biome
  /** The outline of all that can be walked on. The biome fills what lies outside. */
  readonly clearing: Trace
  readonly paths: readonly Band[]
  readonly patches?: readonly Patch[]
  readonly tallGrass?: readonly Trace[]
  /** Water that can be waded. */
  readonly shallows?: readonly Trace[]
  readonly pools?: readonly Trace[]
  readonly streams?: readonly Band[]
  readonly islands?: readonly Trace[]
  /** Planks over water. */
  readonly bridges?: readonly Band[]
  /** The tops of raised rocks, whose faces hang below. */
  readonly crags?: readonly Trace[]
  readonly props: Props
  /** Props repeated along a curve: a fence, a hedge, a crop. */
  readonly rows?: readonly (readonly [prop: PropId, gap: number, line: Trace])[]
  /** A map without a gate has no trainer, and is shown whole. */
  readonly gate?: Point
  readonly doors?: readonly (readonly [Door, Point])[]
  readonly decorations?: Readonly<Record<DecorationId, Trace>>
  /** What appears when a guardian's voice returns, and at the story's end. */
  readonly changes?: Readonly<Record<HabitatId | 'ending', Props>>
  /** Where each of the cast stands, when they are here. */
  readonly people?: Partial<Record<PersonId, Point>>
  /** The same, for wandering duellists. */
  readonly strangers?: Trace
  readonly secret?: readonly [HabitatId, Point]
  /** Where a guardian waits. */
  readonly lair?: Point
  /** The middles of the areas in which monsters wander. */
  readonly haunts?: Trace
  /** The same, for those that keep to the water. */
  readonly shores?: Trace
  /** Where the oldest monster waits for a trainer who has just come in. */
  readonly welcome?: Point
  readonly findSpots?: Trace
}
