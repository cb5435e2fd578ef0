import type { Placement } from '../drawing/geometry'
import type { Drawing } from '../drawing/shapes'
import type { Palette } from '../palette'

export const MATURITIES = ['baby', 'grown', 'mighty'] as const
export type Maturity = (typeof MATURITIES)[number]
export const PAWS = ['plain', 'socks', 'boots', 'claws', 'hooves', 'gloves'] as const
export type Paws = (typeof PAWS)[number]

/** What a plan is given to draw with. */
export interface Kit extends Palette {
  readonly stage: Maturity
  readonly paws: Paws
  /** The design's markings, for a torso of radius 50 at the given place. */
  readonly markings: (place: Placement) => Drawing
}

/**
 * A headless body standing on y = 0 and facing left, with the places where parts attach.
 * A part whose place is left out is not drawn.
 */
export interface Pose {
  readonly body: Drawing
  /** Drawn last, over the head and over whatever is held. */
  readonly front?: Drawing
  readonly head: Placement
  /** Given when the body is its own head: no skull is drawn, and ears and crests go here. */
  readonly crown?: Placement
  readonly tail?: Placement
  readonly wings?: readonly [left: Placement, right: Placement]
  /** A back seen from the side, where a shell covers the body. */
  readonly back?: Placement
  /** A back turned away, where the body covers a shell. */
  readonly hiddenBack?: Placement
  readonly hand?: Placement
  /** Hovers or swims above the ground. */
  readonly airborne?: boolean
}

export type Plan = (kit: Kit) => Pose

/** A plan that is drawn afresh for each stage. */
export function staged(poses: Record<Maturity, Plan>): Plan {
  return (kit) => poses[kit.stage](kit)
}

export function byStage<Value>({ stage }: Kit, baby: Value, grown: Value, mighty: Value): Value {
  return { baby, grown, mighty }[stage]
}
