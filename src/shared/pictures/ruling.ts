import { ALPHA, channelAt, Grid, RGB } from './grid'
import type { Sheet } from './paper'

/** Less ink than this is the grain of the paper. */
const FAINTEST = 0.06
/** About 14°, which is more than a photo is askew by accident. */
const STEEPEST = 0.25
/** In pixels: how far a line may stray from straight, and where the paper beside it is looked at. */
const WAVER = 2
const BESIDE = 5
const PROBES = 48
const OFF_SHEET = -1
/** The share of its way across the sheet on which a line must show, and must stand alone. */
const LEAST_INKED = 0.85
const LEAST_ALONE = 0.25
/** A pixel with this many times the line's ink, in any channel, has been drawn over. */
const DRAWN_OVER = 1.4

/** Gives the x and the y of a place, so that one search serves lines across and lines down. */
interface Direction {
  readonly length: number
  readonly breadth: number
  readonly x: (along: number, aside: number) => number
  readonly y: (along: number, aside: number) => number
}

interface Course {
  /** How far aside it is, halfway along. */
  readonly middle: number
  readonly slope: number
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
  const ruled = new Grid(sheet.ink)
  for (const direction of directions) new Survey(sheet, direction).mark(ruled)
  for (let at = ruled.values.indexOf(1); at >= 0; at = ruled.values.indexOf(1, at + 1)) {
    sheet.ink.values[at] = 0
    sheet.pixels.data.fill(255, at * 4, at * 4 + ALPHA)
  }
}

const upperQuartile = (values: number[]): number =>
  values.sort((a, b) => a - b)[Math.floor(values.length * 0.75)] ?? 0

/** Tries every straight course in one direction, at a few probes along it. */
class Survey {
  /** For each probe, the most ink within a waver of each place aside. */
  readonly #peaks: Grid

  constructor(
    private readonly sheet: Sheet,
    private readonly direction: Direction,
  ) {
    const { breadth, x, y } = direction
    this.#peaks = Grid.of({ width: PROBES, height: breadth }, (probe, aside) => {
      const along = this.#alongOf(probe)
      if (sheet.depth.at(x(along, aside), y(along, aside)) < WAVER) return OFF_SHEET
      return this.#inkAt(along, this.#peakNear(along, aside))
    })
  }

  mark(ruled: Grid): void {
    const { length, breadth } = this.direction
    for (let slope = -STEEPEST; slope <= STEEPEST; slope += (2 * WAVER) / length) {
      for (let middle = -breadth / 8; middle < (breadth * 9) / 8; middle += WAVER) {
        const course = { middle, slope }
        const darkest = this.#isInked(course) && this.#darkestOf(course)
        if (darkest) this.#markLine(ruled, course, darkest)
      }
    }
  }

  #alongOf(probe: number): number {
    return Math.floor(((probe + 0.5) * this.direction.length) / PROBES)
  }

  #asideAt({ middle, slope }: Course, along: number): number {
    return Math.round(middle + slope * (along - this.direction.length / 2))
  }

  #inkAt(along: number, aside: number): number {
    const { x, y } = this.direction
    return this.sheet.ink.at(x(along, aside), y(along, aside))
  }

  #channelInkAt(along: number, aside: number, channel: number): number {
    const { x, y } = this.direction
    if (this.#inkAt(along, aside) === 0) return 0
    return 1 - channelAt(this.sheet.pixels, x(along, aside), y(along, aside), channel) / 255
  }

  #peakNear(along: number, aside: number): number {
    let peak = aside
    for (let near = aside - WAVER; near <= aside + WAVER; near++)
      if (this.#inkAt(along, near) > this.#inkAt(along, peak)) peak = near
    return peak
  }

  #isInked(course: Course): boolean {
    let onSheet = 0
    let gaps = 0
    for (let probe = 0; probe < PROBES; probe++) {
      const peak = this.#peaks.at(probe, this.#asideAt(course, this.#alongOf(probe)), OFF_SHEET)
      if (peak === OFF_SHEET) continue
      onSheet++
      if (peak < FAINTEST && ++gaps > PROBES * (1 - LEAST_INKED)) return false
    }
    return onSheet >= PROBES / 4 && gaps <= onSheet * (1 - LEAST_INKED)
  }

  /** The most ink that the line has in each channel. Undefined if it seldom has paper on both sides. */
  #darkestOf(course: Course): number[] | undefined {
    const places = Array.from({ length: PROBES }, (_, probe) => {
      const along = this.#alongOf(probe)
      return [along, this.#peakNear(along, this.#asideAt(course, along))] as const
    }).filter(([along, aside]) => this.#inkAt(along, aside) >= FAINTEST)
    const alone = places.filter(
      ([along, aside]) =>
        Math.max(this.#inkAt(along, aside - BESIDE), this.#inkAt(along, aside + BESIDE)) <
        Math.min(this.#inkAt(along, aside) / 2, 2 * FAINTEST),
    )
    if (alone.length < places.length * LEAST_ALONE) return undefined
    return RGB.map((channel) => {
      const usual = upperQuartile(alone.map((place) => this.#channelInkAt(...place, channel)))
      return usual * DRAWN_OVER + FAINTEST / 2
    })
  }

  #markLine(ruled: Grid, course: Course, darkest: readonly number[]): void {
    const { length, x, y } = this.direction
    const isFaint = (along: number, aside: number): boolean =>
      darkest.every((most, channel) => this.#channelInkAt(along, aside, channel) <= most)
    for (let along = 0; along < length; along++) {
      const middle = this.#asideAt(course, along)
      const peak = this.#peakNear(along, middle)
      // Several courses lie along each line.
      if (ruled.at(x(along, peak), y(along, peak))) continue
      if (!isFaint(along, middle - BESIDE) && !isFaint(along, middle + BESIDE)) continue
      for (let aside = middle - BESIDE + 1; aside < middle + BESIDE; aside++) {
        if (this.#inkAt(along, aside) > FAINTEST / 2 && isFaint(along, aside))
          ruled.set(x(along, aside), y(along, aside), 1)
      }
    }
  }
}
