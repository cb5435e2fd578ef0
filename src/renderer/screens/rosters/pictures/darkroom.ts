import { ok, refuse, type Result } from '@game/lib/result'
import { INK } from '@renderer/art/type-colours'
import type { PictureRefusal } from '@shared/contracts/pictures'
import { cutOut, hasTransparency, trimmed } from '@shared/pictures/cut-out'
import type { Pixels } from '@shared/pictures/grid'
import { MOST_PICTURE_BYTES, PICTURE_SIDE } from '@shared/pictures/limits'
import { outlined } from '@shared/pictures/outline'
import { sheetOf, type Sheet } from '@shared/pictures/paper'
import { checkPhoto } from '@shared/pictures/photo-header'
import { eraseRuling } from '@shared/pictures/ruling'
import { imageAlone } from '@shared/pictures/stored-picture'
import type { Developed, Treatment } from './treatment'

/** A photo is worked on at this many pixels along its longer side, where pencil still shows. */
const WORKING_SIDE = 1024
/** In a stored picture's pixels. These match the creatures of the kit. */
const OUTLINE = 8
const FRINGE = 2.5
const GROUND = 472
const ROOM = 440
/** A sprite that is enlarged more than this keeps its square pixels. */
const BLOCKY_FROM = 4
const QUALITIES = [0.9, 0.7, 0.4, 0.1]

const INK_CHANNELS = [1, 3, 5].map((at) => parseInt(INK.slice(at, at + 2), 16))

type Pen = OffscreenCanvasRenderingContext2D

/** One photo, upright and small, from which pictures are made. */
export class Negative {
  readonly #hasTransparency: boolean
  #sheet?: Sheet

  private constructor(private readonly photo: Pixels) {
    this.#hasTransparency = hasTransparency(photo)
  }

  static async of(file: Blob): Promise<Result<Negative, PictureRefusal>> {
    const checked = await checkPhoto(file).catch(() =>
      refuse({ code: 'photo-unreadable' } as const),
    )
    if (!checked.ok) return checked
    // The decoder turns it as its EXIF says. Only pixels go on from here.
    const image = await createImageBitmap(file).catch(() => undefined)
    if (!image) return refuse({ code: 'photo-damaged' })
    const scale = Math.min(1, WORKING_SIDE / Math.max(image.width, image.height))
    const pen = blankPen(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height)
    image.close()
    return ok(new Negative(takePixels(pen)))
  }

  async develop(treatment: Treatment): Promise<Result<Developed, PictureRefusal>> {
    const keepsPaper = this.#hasTransparency || !treatment.removesPaper
    const figure = keepsPaper ? trimmed(this.photo) : cutOut(this.#cleanSheet(), treatment.removal)
    if (!figure) return refuse({ code: 'photo-blank' })
    const fringe = keepsPaper ? 0 : FRINGE
    const webp = await encoded(outlined(framed(figure, treatment), OUTLINE, INK_CHANNELS, fringe))
    if (!webp) return refuse({ code: 'photo-too-detailed' })
    return ok({ webp, hasTransparency: this.#hasTransparency })
  }

  #cleanSheet(): Sheet {
    if (!this.#sheet) eraseRuling((this.#sheet = sheetOf(this.photo)))
    return this.#sheet
  }
}

function blankPen(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('There is no canvas to draw on.')
  pen.imageSmoothingQuality = 'high'
  return pen
}

function penWith({ data, width, height }: Pixels): Pen {
  const pen = blankPen(width, height)
  pen.putImageData(new ImageData(data, width, height), 0, 0)
  return pen
}

/** Frees the pixels now, rather than whenever the canvas is collected. */
const putAway = ({ canvas }: Pen): void => void (canvas.width = 0)

function takePixels(pen: Pen): Pixels {
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height)
  putAway(pen)
  return { data, width, height }
}

/** Turned, scaled to the frame, and stood on the ground. */
function framed(figure: Pixels, { quarterTurns, isFlipped }: Treatment): Pixels {
  const { width, height } = figure
  const scale = ROOM / Math.max(width, height)
  const tall = scale * (quarterTurns % 2 === 0 ? height : width)
  const [source, pen] = [penWith(figure), blankPen(PICTURE_SIDE, PICTURE_SIDE)]
  pen.imageSmoothingEnabled = scale < BLOCKY_FROM
  pen.translate(PICTURE_SIDE / 2, GROUND - tall / 2)
  pen.scale(isFlipped ? -scale : scale, scale)
  pen.rotate((quarterTurns * Math.PI) / 2)
  pen.drawImage(source.canvas, -width / 2, -height / 2)
  putAway(source)
  return takePixels(pen)
}

/** At the best quality that fits. */
async function encoded(picture: Pixels): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const pen = penWith(picture)
  try {
    for (const quality of QUALITIES) {
      const blob = await pen.canvas.convertToBlob({ type: 'image/webp', quality })
      const webp = imageAlone(new Uint8Array(await blob.arrayBuffer()))
      if (webp.length <= MOST_PICTURE_BYTES) return webp
    }
    return undefined
  } finally {
    putAway(pen)
  }
}
