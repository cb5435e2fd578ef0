import { memoise } from '@game/lib/memoise'
import { formatRgb, parse } from 'culori'
import { svgPathBbox } from 'svg-path-bbox'
import { decodeImage } from './embedded-image'
import { numbersIn, readMarkup, type Attributes, type Markup, type Shape } from './markup'
import { boxIn, compose, placed, scaling, translation, type Box, type Matrix } from './matrix'

type Pen = CanvasRenderingContext2D

/** How far a mitred corner can reach, in stroke widths. */
const MITRE_REACH = 2

/**
 * In software, so that the picture does not depend on a GPU process that may be gone. Not an
 * `OffscreenCanvas`, whose clips have jagged edges.
 */
function blankPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('There is no canvas to draw on.')
  return pen
}

/** Frees the pixels now, rather than whenever the canvas is collected. */
const putAway = ({ canvas }: Pen): void => void (canvas.width = 0)

/** Copies a sheet pixel for pixel, and puts it away. */
function lay(sheet: Pen, pen: Pen, left: number, top: number, opacity: number): void {
  pen.resetTransform()
  pen.globalAlpha = Math.min(opacity, 1)
  pen.drawImage(sheet.canvas, left, top)
  putAway(sheet)
}

const isPaint = (paint: string | undefined): paint is string =>
  paint !== undefined && paint !== 'none'

/** Draws one document. `style` is always what a shape inherits, and `space` where it is. */
class Painter {
  readonly #outlineOf = memoise(({ attributes }: Shape) => new Path2D(attributes.d))
  readonly #boxOf = memoise(({ attributes }: Shape): Box => svgPathBbox(attributes.d ?? ''))

  constructor(
    private readonly markup: Markup,
    private readonly images: ReadonlyMap<Shape, ImageBitmap>,
  ) {}

  paint(pen: Pen, shape: Shape, outer: Matrix, inherited: Attributes): void {
    const { opacity = '1', 'clip-path': clip, style: blend, mask } = shape.attributes
    const space = placed(outer, shape.attributes)
    const style = { ...inherited, ...shape.attributes }
    const changesPen = opacity !== '1' || clip !== undefined || blend !== undefined
    if (changesPen) pen.save()
    if (clip) this.#clip(pen, this.markup.find(clip), space)
    if (blend) pen.globalCompositeOperation = 'overlay'
    const isOneCoat = shape.tag === 'path' && !(isPaint(style.fill) && isPaint(style.stroke))
    // What blends within a clipped group blends with that group alone.
    const holdsBlend = clip && shape.children.some(({ attributes }) => attributes.style)
    const needsSheet = (opacity !== '1' && !isOneCoat) || holdsBlend
    if (mask) this.#masked(pen, shape, this.markup.find(mask), space, style, Number(opacity))
    else if (needsSheet) this.#onSheet(pen, shape, space, style, Number(opacity))
    else this.#content(pen, shape, space, style, Number(opacity))
    if (changesPen) pen.restore()
  }

  #partsOf({ tag, attributes, children }: Shape): readonly Shape[] {
    if (tag === 'defs' || tag === 'image') return []
    return attributes.href ? [this.markup.find(attributes.href)] : children
  }

  #content(pen: Pen, shape: Shape, space: Matrix, style: Attributes, opacity = 1): void {
    for (const part of this.#partsOf(shape)) this.paint(pen, part, space, style)
    if (shape.tag === 'image') this.#image(pen, shape, space)
    if (shape.tag !== 'path') return
    if (isPaint(style.fill)) {
      pen.globalAlpha = Math.min(opacity * Number(style['fill-opacity'] ?? 1), 1)
      this.#fill(pen, shape, space, style.fill)
    }
    if (isPaint(style.stroke)) {
      pen.globalAlpha = Math.min(opacity, 1)
      this.#stroke(pen, shape, space, style)
    }
  }

  #fill(pen: Pen, path: Shape, space: Matrix, paint: string): void {
    if (!paint.startsWith('url')) {
      pen.setTransform(...space)
      pen.fillStyle = paint
      return pen.fill(this.#outlineOf(path))
    }
    // The outline is shrunk into the gradient's unit square, and the pen stretches both back.
    const [left, top, right, bottom] = this.#boxOf(path)
    if (left === right || top === bottom) return
    const stretch: Matrix = [right - left, 0, 0, bottom - top, left, top]
    const shrunk = new Path2D()
    shrunk.addPath(this.#outlineOf(path), new DOMMatrix([...stretch]).inverse())
    pen.setTransform(...compose(space, stretch))
    pen.fillStyle = gradientOf(pen, this.markup.find(paint))
    pen.fill(shrunk)
  }

  #stroke(pen: Pen, path: Shape, space: Matrix, style: Attributes): void {
    const { stroke = '', 'stroke-linecap': cap, 'stroke-linejoin': join } = style
    const width = Number(style['stroke-width'] ?? 1)
    if (stroke.startsWith('url')) throw new Error("Art can't stroke with a gradient.")
    if (width <= 0) return
    pen.setTransform(...space)
    pen.strokeStyle = stroke
    pen.lineWidth = width
    pen.lineCap = cap ? 'round' : 'butt'
    pen.lineJoin = join ? 'round' : 'miter'
    pen.miterLimit = 2 * MITRE_REACH
    pen.setLineDash(numbersIn(style['stroke-dasharray']))
    pen.stroke(this.#outlineOf(path))
  }

  #image(pen: Pen, shape: Shape, space: Matrix): void {
    const { width, height, filter = 'none' } = shape.attributes
    const image = this.images.get(shape)
    if (!image) return
    pen.save()
    pen.setTransform(...space)
    Object.assign(pen, { globalAlpha: 1, filter, imageSmoothingQuality: 'high' })
    pen.drawImage(image, 0, 0, Number(width), Number(height))
    pen.restore()
  }

  /** Shows only where the mask has been painted. */
  #masked(
    pen: Pen,
    shape: Shape,
    mask: Shape,
    space: Matrix,
    style: Attributes,
    opacity: number,
  ): void {
    const { width, height } = pen.canvas
    const [sheet, stencil] = [blankPen(width, height), blankPen(width, height)]
    this.#content(sheet, shape, space, style)
    this.#content(stencil, mask, space, { fill: 'black' })
    sheet.globalCompositeOperation = 'destination-in'
    lay(stencil, sheet, 0, 0, 1)
    lay(sheet, pen, 0, 0, opacity)
  }

  #clip(pen: Pen, clip: Shape, space: Matrix): void {
    const region = new Path2D()
    for (const [path, [a, b, c, d, e, f]] of this.#pathsIn(clip, space, {})) {
      region.addPath(this.#outlineOf(path), { a, b, c, d, e, f })
    }
    pen.resetTransform()
    pen.clip(region)
  }

  /** Drawn whole on a sheet of its own, so that its parts don't show through each other. */
  #onSheet(pen: Pen, shape: Shape, space: Matrix, style: Attributes, opacity: number): void {
    const boxes = [...this.#pathsIn(shape, space, style)].map(([path, within, own]) => {
      const [left, top, right, bottom] = this.#boxOf(path)
      const reach = isPaint(own.stroke) ? MITRE_REACH * Number(own['stroke-width'] ?? 1) : 0
      return boxIn(within, [left - reach, top - reach, right + reach, bottom + reach])
    })
    const left = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box[0]))))
    const top = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box[1]))))
    const right = Math.min(pen.canvas.width, Math.ceil(Math.max(...boxes.map((box) => box[2]))))
    const bottom = Math.min(pen.canvas.height, Math.ceil(Math.max(...boxes.map((box) => box[3]))))
    if (left >= right || top >= bottom) return

    const sheet = blankPen(right - left, bottom - top)
    this.#content(sheet, shape, compose(translation(-left, -top), space), style)
    lay(sheet, pen, left, top, opacity)
  }

  *#pathsIn(
    shape: Shape,
    space: Matrix,
    style: Attributes,
  ): Generator<[Shape, Matrix, Attributes]> {
    if (shape.tag === 'path') yield [shape, space, style]
    for (const part of this.#partsOf(shape)) {
      yield* this.#pathsIn(part, placed(space, part.attributes), { ...style, ...part.attributes })
    }
  }
}

/** The document's view box, stretched over so many pixels. */
export async function bitmapOf(svg: string, width: number, height: number): Promise<ImageBitmap> {
  const markup = readMarkup(svg)
  const [left = 0, top = 0, across = 1, down = 1] = numbersIn(markup.root.attributes.viewBox)
  const space = compose(scaling(width / across, height / down), translation(-left, -top))
  const images = new Map<Shape, ImageBitmap>()
  for (const shape of markup.images)
    images.set(shape, await decodeImage(shape.attributes.href ?? ''))
  const pen = blankPen(width, height)
  new Painter(markup, images).paint(pen, markup.root, space, { fill: 'black' })
  for (const image of images.values()) image.close()
  return createImageBitmap(pen.canvas).finally(() => putAway(pen))
}

/** Over the unit square, which stands for the box of whatever is painted. */
function gradientOf(
  pen: CanvasFillStrokeStyles,
  { tag, attributes, children }: Shape,
): CanvasGradient {
  const gradient =
    tag === 'radialGradient'
      ? pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5)
      : pen.createLinearGradient(0, 0, Number(attributes.x2 ?? 1), Number(attributes.y2 ?? 0))
  for (const { attributes: stop } of children) {
    const colour = parse(stop['stop-color'] ?? 'black')
    if (!colour) throw new Error(`${stop['stop-color']} is no colour.`)
    const alpha = Math.min(Number(stop['stop-opacity'] ?? 1), 1)
    gradient.addColorStop(Number(stop.offset ?? 0), formatRgb({ ...colour, alpha }))
  }
  return gradient
}
