import { INK } from '../../type-colours'
import { moveCurve, spacedAlong, type Curve } from './curve'
import { at, cycle, degreesOf, outOf, type Placement } from './geometry'
import { linesOf, outlinesOf, type Sketch } from './sketch'

interface Coloured {
  readonly colour: string
  readonly curves: readonly Curve[]
}

/** An inked and shaded volume. Solids alone make the silhouette. */
export interface Solid extends Coloured {
  readonly kind: 'solid'
  /** Painted on it, and clipped to it. */
  readonly marks: readonly Shape[]
  readonly castsShadow: boolean
}

/** Flat colour with no ink. */
interface Patch extends Coloured {
  readonly kind: 'patch'
  readonly marks: readonly Shape[]
}

interface Line extends Coloured {
  readonly kind: 'line'
  /** In the finished picture's units, however the line is scaled. */
  readonly width: number
}

export type Shape = Solid | Patch | Line
/** Shapes from back to front, nested as is convenient. */
export type Drawing = Shape | readonly Drawing[]

export function shapesOf(drawing: Drawing): Shape[] {
  return 'kind' in drawing ? [drawing] : drawing.flatMap(shapesOf)
}

export const isSolid = (shape: Shape): shape is Solid => shape.kind === 'solid'

export function solid(colour: string, sketch: Sketch, ...marks: Drawing[]): Solid {
  const curves = outlinesOf(sketch)
  return { kind: 'solid', colour, curves, marks: shapesOf(marks), castsShadow: false }
}

/** A solid that shades what lies under it, as a head does a chest. */
export function overhang(colour: string, sketch: Sketch, ...marks: Drawing[]): Solid {
  return { ...solid(colour, sketch, ...marks), castsShadow: true }
}

export function patch(colour: string, sketch: Sketch, ...marks: Drawing[]): Shape {
  return { kind: 'patch', colour, curves: outlinesOf(sketch), marks: shapesOf(marks) }
}

export function line(sketch: string, colour = INK, width = 2.4): Shape {
  return { kind: 'line', colour, curves: linesOf(sketch), width }
}

export function put(place: Placement, ...drawing: Drawing[]): Shape[] {
  return shapesOf(drawing).map((shape) => {
    const curves = shape.curves.map((curve) => moveCurve(curve, outOf(place)))
    if (shape.kind === 'line') return { ...shape, curves }
    return { ...shape, curves, marks: put(place, shape.marks) }
  })
}

export function copies(drawing: Drawing, ...places: Placement[]): Shape[] {
  return places.flatMap((place) => put(place, drawing))
}

/** Copies turned about the origin. */
export function fan(drawing: Drawing, ...turns: number[]): Shape[] {
  return copies(drawing, ...turns.map((turn) => at(0, 0, 1, turn)))
}

/** One copy for each size, evenly along a path and standing out from its left side. */
export function row(drawing: Drawing, path: string, sizes: readonly number[]): Shape[] {
  return spacedAlong(cycle(linesOf(path), 0), sizes.length).flatMap(({ x, y, heading }, i) =>
    put(at(x, y, sizes[i], degreesOf(heading)), drawing),
  )
}
