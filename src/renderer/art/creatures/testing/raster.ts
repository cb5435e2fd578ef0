import { Resvg } from '@resvg/resvg-js'

export function rasterise(svg: string, size: number) {
  const font = { loadSystemFonts: false }
  return new Resvg(svg, { fitTo: { mode: 'width', value: size }, font }).render()
}

/** The indices of the pixels that are at least `leastAlpha` opaque. */
export function coverage(svg: string, size: number, leastAlpha = 128) {
  const { pixels } = rasterise(svg, size)
  const covered = new Set<number>()
  for (let i = 0; i < size * size; i++)
    if (pixels.readUInt8(i * 4 + 3) >= leastAlpha) covered.add(i)
  return covered
}

/** Counts the islands in a coverage that keeps clear of the left and right edges. */
export function countPieces(covered: ReadonlySet<number>, size: number) {
  const unvisited = new Set(covered)
  let pieces = 0
  for (const start of unvisited) {
    pieces++
    const frontier = [start]
    for (const pixel of frontier) {
      if (unvisited.delete(pixel)) frontier.push(pixel - 1, pixel + 1, pixel - size, pixel + size)
    }
  }
  return pieces
}

/** The share of two coverages' union that only one of them covers. */
export function difference(a: ReadonlySet<number>, b: ReadonlySet<number>) {
  let shared = 0
  for (const pixel of a) if (b.has(pixel)) shared++
  return 1 - shared / (a.size + b.size - shared)
}
