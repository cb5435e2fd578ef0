import type { Daylight } from '@renderer/art/scenery/kit/colour'
import { place } from '@renderer/art/scenery/kit/svg'
import type { Area, Point } from '../../geometry'

/** An oval of ground that cannot be walked on. */
type Foot = readonly [x: number, y: number, radiusX: number, radiusY: number]

/** Something that stands on a map. All is measured from the spot that it stands on. */
export interface Prop {
  /** In daytime colours. */
  readonly art: (daylight: Daylight) => string
  /** The art keeps within this. */
  readonly box: Area
  readonly feet?: readonly Foot[]
  /** No two are the same size, and some may be mirrored. */
  readonly wild?: 'one way' | 'either way'
  /** What it throws on its surroundings in the dark. */
  readonly light?: { readonly colour: string; readonly radius: number }
  /** Where smoke or steam leaves it. */
  readonly smoke?: Point
}

export const scaled = (scale: number, ...art: string[]): string =>
  place(0, 0, art.join(''), { scale })

export const lamplight = (radius: number): Prop['light'] => ({ colour: '#ffc46b', radius })
