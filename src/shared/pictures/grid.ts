import { clamp } from '@game/lib/clamp'

/** Red, green, blue and alpha for each pixel, as `ImageData` has them. */
export interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray<ArrayBuffer>
}

type Size = Pick<Pixels, 'width' | 'height'>

/** One number for each pixel. A mask is a grid of ones and noughts. */
export class Grid {
  readonly width: number
  readonly height: number
  readonly values: Float32Array

  constructor({ width, height }: Size) {
    this.width = width
    this.height = height
    this.values = new Float32Array(width * height)
  }

  static of(size: Size, valueAt: (x: number, y: number) => number | boolean): Grid {
    const grid = new Grid(size)
    for (let y = 0, at = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) grid.values[at++] = +valueAt(x, y)
    }
    return grid
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  at(x: number, y: number, outside = 0): number {
    return this.has(x, y) ? (this.values[y * this.width + x] ?? outside) : outside
  }

  set(x: number, y: number, value: number): void {
    if (this.has(x, y)) this.values[y * this.width + x] = value
  }

  /** With each value as a square of `times` pixels a side, blended into its neighbours. */
  enlarged(size: Size, times: number): Grid {
    const large = new Grid(size)
    const row = new Float32Array(this.width + 1)
    const placeOf = (pixel: number, length: number): number =>
      clamp((pixel + 0.5) / times - 0.5, 0, length - 1)
    const columns = Float32Array.from({ length: size.width }, (_, x) => placeOf(x, this.width))
    for (let y = 0, at = 0; y < size.height; y++) {
      const down = placeOf(y, this.height)
      const top = Math.floor(down)
      for (let x = 0; x < this.width; x++)
        row[x] = mix(this.at(x, top), this.at(x, top + 1), down - top)
      for (let x = 0; x < size.width; x++) {
        const across = columns[x] ?? 0
        const left = Math.floor(across)
        large.values[at++] = mix(row[left] ?? 0, row[left + 1] ?? 0, across - left)
      }
    }
    return large
  }
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share

export const RGB = [0, 1, 2] as const
export const ALPHA = 3

export const channelAt = ({ width, data }: Pixels, x: number, y: number, channel: number): number =>
  data[(y * width + x) * 4 + channel] ?? 0

export const blankPixels = ({ width, height }: Size): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
})
