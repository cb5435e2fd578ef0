import { rasterise } from '@renderer/art/rasterise'
import { place, svgDocument } from '@renderer/art/scenery/kit/svg'

/** SVG elements centred on the origin, and the size of the box that holds them. */
export interface Drawing {
  readonly width: number
  readonly height: number
  readonly art: string
}

/** A picture whose origin is in its middle. Its size is in units of the field. */
export interface Sprite {
  readonly bitmap: ImageBitmap
  readonly width: number
  readonly height: number
}

/** Makes a painter's bitmaps, and frees them together. */
export class Baker {
  private readonly bitmaps: ImageBitmap[] = []

  /** `artScale` is the SVG units that a drawing has to one unit of the field. */
  constructor(private readonly artScale: number) {}

  async bitmap(svg: string, width: number, height: number): Promise<ImageBitmap> {
    const bitmap = await rasterise(svg, width, height)
    this.bitmaps.push(bitmap)
    return bitmap
  }

  async sprite(drawing: Drawing, pixelsPerUnit: number): Promise<Sprite> {
    const centred = place(drawing.width / 2, drawing.height / 2, drawing.art)
    const svg = svgDocument(drawing.width, drawing.height, centred)
    const [width, height] = [drawing.width / this.artScale, drawing.height / this.artScale]
    const bitmap = await this.bitmap(svg, width * pixelsPerUnit, height * pixelsPerUnit)
    return { bitmap, width, height }
  }

  close(): void {
    for (const bitmap of this.bitmaps.splice(0)) bitmap.close()
  }
}
