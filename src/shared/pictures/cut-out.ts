import { clamp } from '@game/lib/clamp'
import { ALPHA, blankPixels, channelAt, Grid, type Pixels } from './grid'
import { boxOf, distanceTo, filled, grown, maskOf, meanOver, piecesOf, shrunk } from './masks'
import type { Box, Piece } from './masks'
import type { Sheet } from './paper'

/** In pixels. Fewer that touch are grain. */
const GRAIN = 8
/** As shares of the photo's longer side. An outline with a gap of twice `GAP` still encloses. */
const GAP = 0.009
const EDGE_BAND = 0.04
const CLOSE_BY = 0.04
const SMALLEST_DRAWING = 0.02
/** As shares of the largest piece: what is kept anywhere, and what is kept close by it. */
const LARGE_PIECE = 0.12
const SMALL_PIECE = 0.004
/** The ink of a pen, how many times a fainter drawing's may be multiplied, and from what level. */
const BOLD = 0.8
const MOST_DEEPENING = 2.5
const WHITE = 248
/** In an alpha channel. */
const VISIBLE = 16
const LEAST_CLEAR_SHARE = 0.02

/**
 * The drawing alone, with all that it encloses, cropped. Undefined when the sheet has none.
 * `removal`, from 0 to 1, is how much that is faint counts as paper.
 */
export function cutOut({ pixels, ink, depth }: Sheet, removal: number): Pixels | undefined {
  const side = Math.max(ink.width, ink.height)
  const faintest = 0.04 + 0.4 * removal ** 2
  const strokes = piecesOf(Grid.of(ink, (x, y) => ink.at(x, y) > faintest))
  // Such as punched holes, a binding, a thumb, or the table where the sheet curls.
  const isAtEdge = (piece: Piece): boolean =>
    meanOver(piece, (at) => +((depth.values[at] ?? 0) < side * EDGE_BAND)) > 0.6
  const marks = maskOf(
    ink,
    strokes.filter((piece) => piece.length >= GRAIN && !isAtEdge(piece)),
  )
  const reach = Math.ceil(side * GAP)
  const around = boxOf(marks)
  if (!around) return undefined

  // With room on every side, so that no shape grows into the frame and sticks there.
  const room = widened(around, reach + 2)
  const near = Grid.of(room, (x, y) => marks.at(room.left + x, room.top + y))
  const figure = withoutSpecks(shrunk(filled(grown(near, reach)), reach), side)
  const box = boxOf(figure)
  if (!box) return undefined
  const inPhoto = { ...box, left: room.left + box.left, top: room.top + box.top }
  const drawing = cropped(pixels, inPhoto, (x, y) => 255 * figure.at(x - room.left, y - room.top))
  deepen(drawing, ink.values.filter((_, at) => marks.values[at]).sort())
  return drawing
}

/** Makes pencil as bold as a pen, or its face would be lost at the size of the map. */
function deepen({ data }: Pixels, risingInks: Float32Array): void {
  const boldest = risingInks[Math.floor(risingInks.length * 0.95)] ?? 1
  const gain = clamp(BOLD / boldest, 1, MOST_DEEPENING)
  for (let at = 0; at < data.length; at++)
    if (at % 4 !== ALPHA) data[at] = WHITE - (WHITE - (data[at] ?? 0)) * gain
}

const widened = ({ left, top, width, height }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  width: width + 2 * by,
  height: height + 2 * by,
})

function withoutSpecks(shapes: Grid, side: number): Grid {
  const [largest, ...others] = piecesOf(shapes)
  if (!largest || largest.length < (side * SMALLEST_DRAWING) ** 2) return new Grid(shapes)
  if (others.length === 0) return shapes
  const far = distanceTo(maskOf(shapes, [largest]))
  const belongs = (piece: Piece): boolean =>
    piece.length >= largest.length * LARGE_PIECE ||
    (piece.length >= largest.length * SMALL_PIECE &&
      piece.some((at) => (far.values[at] ?? 0) < side * CLOSE_BY))
  return maskOf(shapes, [largest, ...others.filter(belongs)])
}

/** A screenshot's rounded corners are too little to count. */
export function hasTransparency({ data }: Pixels): boolean {
  let clear = 0
  for (let at = ALPHA; at < data.length; at += 4) if ((data[at] ?? 0) < VISIBLE) clear++
  return clear >= (data.length / 4) * LEAST_CLEAR_SHARE
}

/** Without its clear margins. Undefined when it is all clear. */
export function trimmed(pixels: Pixels): Pixels | undefined {
  const alphaAt = (x: number, y: number): number => channelAt(pixels, x, y, ALPHA)
  const box = boxOf(Grid.of(pixels, (x, y) => alphaAt(x, y) >= VISIBLE))
  return box && cropped(pixels, box, alphaAt)
}

function cropped(pixels: Pixels, box: Box, alphaAt: (x: number, y: number) => number): Pixels {
  const crop = blankPixels(box)
  for (let y = box.top, at = 0; y < box.top + box.height; y++) {
    for (let x = box.left; x < box.left + box.width; x++) {
      for (let channel = 0; channel < ALPHA; channel++)
        crop.data[at++] = channelAt(pixels, x, y, channel)
      crop.data[at++] = alphaAt(x, y)
    }
  }
  return crop
}
