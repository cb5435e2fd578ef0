import { blankPixels, channelAt, Grid, RGB, type Pixels } from './grid'
import { distanceTo, hullOf, inverted, maskOf, meanOver, piecesOf, type Piece } from './masks'

/** The paper is studied in square cells of this many pixels a side. */
const CELL = 4
/** From one cell to the next, light and shadow change by less than this, and a drawing by more. */
const GENTLE_STEP = 0.085
/** How far a shadow may shift the paper's hue. */
const SHADOW_TINT = 0.13
/** How near a second stretch of paper is to what the first leads us to expect. */
const SAME_PAPER = 0.1
const SMALLEST_STRETCH = 0.004
/** In cells. The very edge of a sheet has its own shadow. */
const TRIM = 2
const SMOOTHING_ROUNDS = 8

type Colours = readonly [red: Grid, green: Grid, blue: Grid]

/** A photo as it would be on white paper in even light, with nothing round the paper. */
export interface Sheet {
  readonly pixels: Pixels
  /** How far each pixel is from white, from 0 to 1. */
  readonly ink: Grid
  /** How many pixels inside the sheet's edge each pixel is. Nought on the table. */
  readonly depth: Grid
}

export function sheetOf(photo: Pixels): Sheet {
  const cells = eachColour((channel) => withoutStrokes(cellsOf(photo, channel)))
  const bare = barePaperIn(cells)
  const pixels = blankPixels(photo)
  for (const channel of RGB) {
    const paper = spread(cells[channel], bare).enlarged(photo, CELL).values
    for (let at = 0, byte: number = channel; at < paper.length; at++, byte += 4)
      pixels.data[byte] = (255 * ((photo.data[byte] ?? 0) + 1)) / ((paper[at] ?? 0) + 1)
  }

  const depth = distanceTo(inverted(hullOf(bare))).enlarged(photo, CELL)
  const ink = new Grid(photo)
  for (let y = 0; y < photo.height; y++) {
    for (let x = 0; x < photo.width; x++) {
      const fromFrame = Math.min(x + 1, y + 1, photo.width - x, photo.height - y)
      const fromTable = Math.max(0, depth.at(x, y) - TRIM) * CELL
      depth.set(x, y, Math.min(fromFrame, fromTable))
      const darkest = Math.min(
        channelAt(pixels, x, y, 0),
        channelAt(pixels, x, y, 1),
        channelAt(pixels, x, y, 2),
      )
      if (fromTable > 0) ink.set(x, y, 1 - darkest / 255)
    }
  }
  return { pixels, ink, depth }
}

const eachColour = (make: (channel: (typeof RGB)[number]) => Grid): Colours => [
  make(0),
  make(1),
  make(2),
]

function cellsOf(photo: Pixels, channel: number): Grid {
  const size = { width: Math.ceil(photo.width / CELL), height: Math.ceil(photo.height / CELL) }
  return Grid.of(size, (column, row) => {
    let sum = 0
    let count = 0
    for (let y = row * CELL; y < Math.min((row + 1) * CELL, photo.height); y++) {
      for (let x = column * CELL; x < Math.min((column + 1) * CELL, photo.width); x++, count++) {
        sum += channelAt(photo, x, y, channel)
      }
    }
    return sum / count
  })
}

/** The lightest nearby and then the darkest: thin lines go, and broad edges stay where they are. */
const withoutStrokes = (cells: Grid): Grid => nearby(nearby(cells, Math.max), Math.min)

function nearby(cells: Grid, pick: (...values: number[]) => number): Grid {
  const along = (grid: Grid, right: number, down: number): Grid =>
    Grid.of(grid, (x, y) => {
      const own = grid.at(x, y)
      return pick(own, grid.at(x - right, y - down, own), grid.at(x + right, y + down, own))
    })
  return along(along(cells, 1, 0), 0, 1)
}

const gap = (one = 0, other = 0): number => Math.abs(one - other) / Math.max(one, other, 1)

/** The cells in which the paper shows: the broadest pale stretch, and any that carry it on. */
function barePaperIn(cells: Colours): Grid {
  const [red, green, blue] = cells
  const isGentle = (one: number, other: number): boolean =>
    cells.every(({ values }) => gap(values[one], values[other]) < GENTLE_STEP)
  const palest = (pieces: readonly Piece[]): Piece => {
    const scores = pieces.map((piece) => {
      const paleness = Math.min(...cells.map(({ values }) => meanOver(piece, (at) => values[at])))
      return piece.length * paleness ** 3
    })
    return pieces[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0))] ?? new Int32Array()
  }

  // A gentle way may lead into pale crayon, so a second search keeps to the hue of the first.
  const everywhere = Grid.of(red, () => true)
  const rough = palest(piecesOf(everywhere, isGentle))
  const hues = [red, blue].map((colour) => {
    const hue = Grid.of(colour, (x, y) => (colour.at(x, y) + 1) / (green.at(x, y) + 1))
    return {
      hue,
      usual: Float32Array.from(rough, (at) => hue.values[at] ?? 0).sort()[rough.length >> 1],
    }
  })
  const inHue = Grid.of(red, (x, y) =>
    hues.every(({ hue, usual }) => gap(hue.at(x, y), usual) < SHADOW_TINT),
  )
  const stretches = piecesOf(inHue, isGentle)
  const main = palest(stretches)

  const expected = spread(green, maskOf(green, [main]))
  const others = stretches.filter(
    (piece) =>
      piece.length >= SMALLEST_STRETCH * green.values.length &&
      meanOver(piece, (at) => gap(green.values[at], expected.values[at])) < SAME_PAPER,
  )
  return maskOf(green, [main, ...others])
}

/** Keeps the known values, and guesses the rest from ever coarser copies. */
function spread(values: Grid, known: Grid): Grid {
  if (values.values.length === 1) return values
  const half = { width: Math.ceil(values.width / 2), height: Math.ceil(values.height / 2) }
  const sumOf = (grid: Grid): Grid =>
    Grid.of(
      half,
      (x, y) =>
        grid.at(2 * x, 2 * y) +
        grid.at(2 * x + 1, 2 * y) +
        grid.at(2 * x, 2 * y + 1) +
        grid.at(2 * x + 1, 2 * y + 1),
    )
  const weights = sumOf(known)
  const sums = sumOf(Grid.of(values, (x, y) => values.at(x, y) * known.at(x, y)))
  const means = Grid.of(half, (x, y) => sums.at(x, y) / (weights.at(x, y) || 1))
  const coarse = spread(means, weights).enlarged(values, 2)
  const guess = Grid.of(values, (x, y) => (known.at(x, y) ? values.at(x, y) : coarse.at(x, y)))
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) smooth(guess, known)
  return guess
}

function smooth(guess: Grid, known: Grid): void {
  for (let y = 0; y < guess.height; y++) {
    for (let x = 0; x < guess.width; x++) {
      if (known.at(x, y)) continue
      const own = guess.at(x, y)
      const across = guess.at(x - 1, y, own) + guess.at(x + 1, y, own)
      guess.set(x, y, (across + guess.at(x, y - 1, own) + guess.at(x, y + 1, own)) / 4)
    }
  }
}
