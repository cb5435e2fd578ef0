import { INK } from '../../type-colours'
import { samplesOf, type Curve } from './curve'
import { cycle, distance, dot, leftOf, type Point } from './geometry'
import { glossOf } from './gloss'
import type { Shape, Solid } from './shapes'
import { shade, tint } from './tones'

export const FRAME = 256
/** Ink lies under the fill, so half of each width shows. */
const CONTOUR_WIDTH = 9.6
const INNER_WIDTH = 5.2
/** Anything thinner has no room for a second or a third tone. */
const LEAST_SHADED_GIRTH = 6
const LEAST_GLOSSY_GIRTH = 17

type Tone = (colour: string) => string
const lit: Tone = (colour) => colour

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

/** Collects each outline once, for the ink, the fill and the clips to share. */
class Painter {
  private readonly ids = new Map<Shape, string>()
  private readonly definitions: string[] = []

  use(shape: Shape, attributes = ''): string {
    return `<use href="#${this.idOf(shape)}" ${attributes}/>`
  }

  paint(shapes: readonly Shape[], tone = lit): string {
    return shapes
      .map((shape, i) => {
        const colour = shape.colour === INK ? INK : tone(shape.colour)
        if (shape.kind === 'solid') return this.solid(shape, shapes.slice(i + 1))
        if (shape.kind === 'line') {
          return this.use(shape, `fill="none" stroke="${colour}" stroke-width="${shape.width}"`)
        }
        const marks = this.clip(shape, this.paint(shape.marks, tone))
        return this.use(shape, `fill="${colour}"`) + marks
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

  private idOf(shape: Shape): string {
    const known = this.ids.get(shape)
    if (known) return known
    const id = `p${this.ids.size}`
    this.ids.set(shape, id)
    this.definitions.push(`<path id="${id}" d="${pathData(shape.curves)}"/>`)
    return id
  }

  private clip(shape: Shape, content: string, offset = ''): string {
    if (!content) return ''
    const outline = this.use(shape, offset)
    const id = `c${this.definitions.length}`
    this.definitions.push(`<clipPath id="${id}">${outline}</clipPath>`)
    return `<g clip-path="url(#${id})">${content}</g>`
  }

  /** Painted in shade, then again in light and shifted towards it, which leaves a crescent. */
  private solid(shape: Solid, above: readonly Shape[]): string {
    const { colour, marks } = shape
    const main = cycle(shape.curves, 0)
    const girth = girthOf(main)
    const ink = this.use(shape, `fill="none" stroke="${INK}" stroke-width="${INNER_WIDTH}"`)
    if (girth < LEAST_SHADED_GIRTH) {
      return ink + this.use(shape, `fill="${colour}"`) + this.clip(shape, this.paint(marks))
    }
    const depth = Math.min(10, 1 + girth * 0.12)
    const offset = `x="${round(-depth * 0.75)}" y="${round(main.open ? -depth / 3 : -depth)}"`
    const gloss = girth < LEAST_GLOSSY_GIRTH ? [] : glossOf(main, girth)
    const shadows = above.filter((other) => other.kind === 'solid' && other.castsShadow)
    const surface = [
      this.paint(marks, shade),
      this.use(shape, `${offset} fill="${colour}"`),
      this.clip(shape, this.paint(marks), offset),
      ...gloss.map(
        (curve) => `<path d="${pathData([curve])}" fill="${tint(tint(colour))}" opacity=".7"/>`,
      ),
      ...shadows.map((other) => this.use(other, `x="2" y="9" fill="#4a2470" fill-opacity=".17"`)),
    ]
    return ink + this.use(shape, `fill="${shade(colour)}"`) + this.clip(shape, surface.join(''))
  }
}

function contour(painter: Painter, shapes: readonly Shape[]): string {
  const solids = shapes.filter(({ kind }) => kind === 'solid').map((shape) => painter.use(shape))
  return `<g fill="${INK}" stroke="${INK}" stroke-width="${CONTOUR_WIDTH}">${solids.join('')}</g>`
}

export function silhouetteSvg(shapes: readonly Shape[]): string {
  const painter = new Painter()
  return painter.document(contour(painter, shapes))
}

/** The shapes painted over their own silhouette, which shows round them as the thick outline. */
export function paintedSvg(shapes: readonly Shape[]): string {
  const painter = new Painter()
  return painter.document(contour(painter, shapes) + painter.paint(shapes))
}
