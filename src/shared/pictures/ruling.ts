import { ALPHA, Grid } from './grid'
import type { Sheet } from './paper'

/** Less ink than this is the grain of the paper. */
const FAINTEST = 0.06
/** About 14°, which is more than a photo is askew by accident. */
const STEEPEST = 0.25
/** In pixels: how far a line may stray from straight, and where the paper beside it is looked at. */
const WAVER = 2
const BESIDE = 5
const PROBES = 64
/** The share of its way across the sheet on which a line must show, and must stand alone. */
const LEAST_INKED = 0.88
const LEAST_ALONE = 0.2
/** A pixel with more ink than this many times the line's has been drawn over. */
const DRAWN_OVER = 1.5

/** Gives the x and the y of a place, so that one search serves lines across and lines down. */
interface Direction {
  readonly length: number
  readonly breadth: number
  readonly x: (along: number, aside: number) => number
  readonly y: (along: number, aside: number) => number
}

interface Line {
  readonly asideAt: (along: number) => number
  readonly strength: number
}

/** Rubs out ruled lines, margins and squares: whatever is thin and runs straight over the sheet. */
export function eraseRuling(sheet: Sheet): void {
  const { width, height } = sheet.ink
  const first = (one: number): number => one
  const second = (_: number, other: number): number => other
  const directions: Direction[] = [
    { length: width, breadth: height, x: first, y: second },
    { length: height, breadth: width, x: second, y: first },
  ]
  const found = directions.map((direction) => ({ direction, lines: linesIn(sheet, direction) }))
  // The first direction's lines hide the paper beside the second's, so the first is rubbed twice.
  for (const { direction, lines } of [...found, ...found.slice(0, 1)]) {
    const ruled = new Grid(sheet.ink)
    for (const line of lines) mark(ruled, sheet.ink, direction, line)
    ruled.values.forEach((isRuled, at) => {
      if (!isRuled) return
      sheet.ink.values[at] = 0
      sheet.pixels.data.fill(255, at * 4, at * 4 + ALPHA)
    })
  }
}

function linesIn({ ink, depth }: Sheet, { length, breadth, x, y }: Direction): Line[] {
  const inkAt = (along: number, aside: number): number => ink.at(x(along, aside), y(along, aside))
  const probes = Array.from({ length: PROBES }, (_, at) => Math.floor(((at + 0.5) * length) / PROBES))
  const peaks = Grid.of({ width: PROBES, height: breadth }, (probe, aside) => {
    let peak = 0
    for (let off = -WAVER; off <= WAVER; off++)
      peak = Math.max(peak, inkAt(probes[probe] ?? 0, aside + off))
    return peak
  })

  function lineAt(middle: number, slope: number): Line | undefined {
    const asideAt = (along: number): number => Math.round(middle + slope * (along - length / 2))
    const alone: number[] = []
    let onSheet = 0
    let gaps = 0
    for (let probe = 0; probe < PROBES; probe++) {
      const along = probes[probe] ?? 0
      const aside = asideAt(along)
      if (depth.at(x(along, aside), y(along, aside)) < WAVER) continue
      onSheet++
      const peak = peaks.at(probe, aside)
      if (peak < FAINTEST && ++gaps > PROBES * (1 - LEAST_INKED)) return undefined
      const beside = Math.max(inkAt(along, aside - BESIDE), inkAt(along, aside + BESIDE))
      if (peak >= FAINTEST && beside < peak / 2) alone.push(peak)
    }
    const isLine =
      onSheet >= PROBES / 5 &&
      gaps <= onSheet * (1 - LEAST_INKED) &&
      alone.length >= onSheet * LEAST_ALONE
    const strength = alone.sort((a, b) => a - b)[alone.length >> 1] ?? 0
    return isLine ? { asideAt, strength } : undefined
  }

  const lines: Line[] = []
  for (let slope = -STEEPEST; slope <= STEEPEST; slope += (2 * WAVER) / length) {
    for (let middle = -breadth / 8; middle < (breadth * 9) / 8; middle += WAVER) {
      const line = lineAt(middle, slope)
      if (line) lines.push(line)
    }
  }
  return lines
}

function mark(ruled: Grid, ink: Grid, { length, x, y }: Direction, line: Line): void {
  const inkAt = (along: number, aside: number): number => ink.at(x(along, aside), y(along, aside))
  for (let along = 0; along < length; along++) {
    const middle = line.asideAt(along)
    const beside = Math.min(inkAt(along, middle - BESIDE), inkAt(along, middle + BESIDE))
    if (beside > Math.max(FAINTEST, line.strength / 2)) continue
    for (let aside = middle - BESIDE + 1; aside < middle + BESIDE; aside++) {
      if (inkAt(along, aside) < line.strength * DRAWN_OVER) ruled.set(x(along, aside), y(along, aside), 1)
    }
  }
}
