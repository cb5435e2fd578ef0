import { fill } from '@renderer/art/scenery/kit/brush'
import { slab } from '@renderer/art/scenery/kit/shapes'
import { repeat } from '@renderer/art/scenery/kit/svg'

interface Area {
  readonly width: number
  readonly height: number
}

/** Covers an area with squares of two colours. */
export function checks({ width, height }: Area, size: number, light: string, dark: string): string {
  const squares = repeat(Math.ceil(height / size), (row) =>
    repeat(Math.ceil(width / size), (column) =>
      (row + column) % 2 ? slab(column * size, row * size, size, size, 0) : '',
    ),
  )
  return fill(slab(0, 0, width, height, 0), light) + fill(squares, dark)
}
