import { INK } from '../../type-colours'
import { clockwise, samplesOf, spacedAlong, type Curve, type Sample, type Segment } from './curve'
import { cycle, distance, dot, leftOf, minus, plus, unit, type Point } from './geometry'
import { isSolid, type Shape, type Solid } from './shapes'
import { tubeThrough } from './sketch'
import { shade, tint } from './tones'

export const FRAME = 256
/** Ink lies under the fill, so half of each width shows. */
const CONTOUR_WIDTH = 9.6
const RIM_WIDTH = 21
const INNER_WIDTH = 5.2
/** Anything thinner has no room for a second or a third tone. */
const LEAST_SHADED_GIRTH = 6
const LEAST_GLOSSY_GIRTH = 17

const CAST_SHADOW = 'x="2" y="8" fill="#6a2a98" fill-opacity=".15"'

type Tone = (colour: string) => string
const lit: Tone = (colour) => colour

const use = (id: string, attributes = ''): string => `<use href="#${id}" ${attributes}/>`
const fill = (colour: string): string => `fill="${colour}"`
const stroke = (colour: string, width: number): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}"`
const round = (value: number): number => Math.round(value * 10) / 10
const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`

function pathData(curves: readonly Curve[]): string {
  return curves
    .map(({ segments, open }) => {
      const steps = segments.map(([, b, c, d]) => `${pair(b)} ${pair(c)} ${pair(d)}`)
      return `M${pair(cycle(segments, 0)[0])}C${steps.join(' ')}${open ? '' : 'Z'}`
    })
    .join('')
}

/** How thick a shape is: a circle's diameter, or about twice a thin limb's width. */
function girthOf(curve: Curve): number {
  const points = samplesOf(curve, 2)
  let doubleArea = 0
  let perimeter = 0
  points.forEach((point, i) => {
    doubleArea += dot(point, leftOf(cycle(points, i + 1)))
    perimeter += distance(point, cycle(points, i + 1))
  })
  return (2 * Math.abs(doubleArea)) / perimeter
}

/** Defines each outline once, for the ink, the fill and the clips to share. */
class Painter {
  private readonly outlines = new Map<Shape, string>()
  private readonly definitions: string[] = []

  contour(shapes: readonly Shape[], colour = INK, width = CONTOUR_WIDTH): string {
    const solids = shapes.filter(isSolid).map((shape) => use(this.outlineOf(shape)))
    return `<g fill="${colour}" stroke="${colour}" stroke-width="${width}">${solids.join('')}</g>`
  }

  paint(shapes: readonly Shape[], tone = lit): string {
    return shapes
      .map((shape, i) => {
        if (shape.kind === 'solid') return this.solid(shape, shapes.slice(i + 1))
        const outline = this.outlineOf(shape)
        const colour = shape.colour === INK ? INK : tone(shape.colour)
        if (shape.kind === 'line') return use(outline, stroke(colour, shape.width))
        return use(outline, fill(colour)) + this.clip(use(outline), this.paint(shape.marks, tone))
      })
      .join('')
  }

  document(content: string): string {
    return (
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${FRAME} ${FRAME}" ` +
      `stroke-linejoin="round" stroke-linecap="round">` +
      `<defs>${this.definitions.join('')}</defs>${content}</svg>`
    )
  }

  private define(tag: string, rest: string): string {
    const id = `d${this.definitions.length}`
    this.definitions.push(`<${tag} id="${id}"${rest}</${tag}>`)
    return id
  }

  private path(curves: readonly Curve[]): string {
    return this.define('path', ` d="${pathData(curves)}">`)
  }

  private outlineOf(shape: Shape): string {
    const id =
      this.outlines.get(shape) ??
      this.path(isSolid(shape) ? shape.curves.map(rounded) : shape.curves)
    this.outlines.set(shape, id)
    return id
  }

  private clip(region: string, content: string): string {
    return content && `<g clip-path="url(#${this.define('clipPath', `>${region}`)})">${content}</g>`
  }

  private solid(shape: Solid, above: readonly Shape[]): string {
    const main = cycle(shape.curves, 0)
    const outline = this.outlineOf(shape)
    const inked = main.open ? this.path(shape.curves.map(tapered)) : outline
    const girth = girthOf(main)
    const surface =
      girth < LEAST_SHADED_GIRTH
        ? this.paint(shape.marks)
        : this.shading(shape, inked, girth) + gloss(shape, girth) + this.shadows(above)
    return (
      use(inked, stroke(INK, INNER_WIDTH)) +
      use(outline, fill(shape.colour)) +
      this.clip(use(outline), surface)
    )
  }

  /** Painted in shade, then again in light and shifted towards it, which leaves a crescent. */
  private shading(shape: Solid, inked: string, girth: number): string {
    const { colour, marks, curves } = shape
    const outline = this.outlineOf(shape)
    const depth = Math.min(10, 1 + girth * 0.13)
    const rise = cycle(curves, 0).open ? 0.45 : 1
    const shift = (by: number): string => `x="${round(-by * 0.75)}" y="${round(-by * rise)}"`
    return [
      use(inked, `${fill(shade(colour))}${inked === outline ? ` stroke="${shade(colour)}"` : ''}`),
      this.paint(marks, shade),
      use(outline, `${shift(depth)} ${fill(colour)}`),
      // The marks reach a little further, or the coat would show through their edge as a hairline.
      this.clip(use(outline, shift(depth - 0.6)), this.paint(marks)),
    ].join('')
  }

  private shadows(above: readonly Shape[]): string {
    return above
      .filter((other) => isSolid(other) && other.castsShadow)
      .map((other) => use(this.outlineOf(other), CAST_SHADOW))
      .join('')
  }
}

function gloss({ colour, curves }: Solid, girth: number): string {
  const streak = girth < LEAST_GLOSSY_GIRTH ? [] : glossOf(cycle(curves, 0), girth)
  if (streak.length === 0) return ''
  return `<path d="${pathData(streak)}" ${fill(tint(tint(colour)))} fill-opacity=".62"/>`
}

/** `rim` is the colour of a band round it, by which it shows on dark ground. */
export function silhouetteSvg(shapes: readonly Shape[], rim?: string): string {
  const painter = new Painter()
  const band = rim ? painter.contour(shapes, rim, RIM_WIDTH) : ''
  return painter.document(band + painter.contour(shapes))
}

/** The shapes painted over their own silhouette, which shows round them as the thick outline. */
export function paintedSvg(shapes: readonly Shape[]): string {
  const painter = new Painter()
  return painter.document(painter.contour(shapes) + painter.paint(shapes))
}

const TOWARDS_LIGHT = unit({ x: -0.6, y: -0.8 })
const SAMPLES = 48

function longestLitRun(samples: readonly Sample[]): Sample[] {
  let longest: Sample[] = []
  let run: Sample[] = []
  // Twice round, because a run may pass the point where the outline starts.
  for (const sample of [...samples, ...samples]) {
    run = dot(leftOf(sample.heading), TOWARDS_LIGHT) > 0.8 ? [...run, sample] : []
    if (run.length > longest.length) longest = run
  }
  return longest
}

/** A tapered highlight just inside the stretch of an outline that faces the light, if any does. */
function glossOf(outline: Curve, girth: number): Curve[] {
  if (outline.open) return []
  const run = longestLitRun(spacedAlong(clockwise(outline), SAMPLES))
  if (run.length < 4) return []
  const thickness = Math.min(4.2, girth * 0.075)
  const beads = [0.35, 1, 0.45].map((swell, i) => {
    const sample = cycle(run, Math.round(((run.length - 1) * i) / 2))
    return { ...plus(sample, leftOf(sample.heading), -thickness * 1.9), radius: thickness * swell }
  })
  return [tubeThrough(beads)]
}

const TAPER_DEPTH = 3
const TAPER_LENGTH = 15

/** The fill of a limb: its open end is rounded off, like a shoulder or a hip. */
function rounded(curve: Curve): Curve {
  if (!curve.open) return curve
  const [start, leaving] = cycle(curve.segments, 0)
  const [, , arriving, end] = cycle(curve.segments, -1)
  const reach = distance(start, end) * 0.42
  const beyond = (point: Point, from: Point): Point => plus(point, unit(minus(point, from)), reach)
  const cap: Segment = [end, beyond(end, arriving), beyond(start, leaving), start]
  return { segments: [...curve.segments, cap], open: false }
}

/** The ink of a limb: both ends dive under the fill, so that they thin out like a brush stroke. */
function tapered(curve: Curve): Curve {
  if (!curve.open) return curve
  const [start] = cycle(curve.segments, 0)
  const [, , , end] = cycle(curve.segments, -1)
  const segments = curve.segments.map(([a, b, c, d], i): Segment => {
    const [own, other] = i < curve.segments.length / 2 ? [start, end] : [end, start]
    const pull = (point: Point): Point => {
      const nearness = Math.max(0, 1 - distance(point, own) / TAPER_LENGTH)
      return plus(point, unit(minus(other, own)), TAPER_DEPTH * nearness ** 2)
    }
    return [pull(a), pull(b), pull(c), pull(d)]
  })
  return { segments, open: true }
}
