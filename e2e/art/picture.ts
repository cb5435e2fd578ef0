/** Answers questions about pixels of four bytes each. A pixel is known by its index. */
export class Picture {
  constructor(
    readonly pixels,
    readonly width,
  ) {}

  get height() {
    return this.pixels.length / 4 / this.width
  }

  /** The pixels that are at least `leastAlpha` opaque. */
  covered(leastAlpha = 128) {
    const covered = new Set<number>()
    for (let at = 3; at < this.pixels.length; at += 4) {
      if (this.pixels[at] >= leastAlpha) covered.add(at >> 2)
    }
    return covered
  }

  alphaIn(left, top, right, bottom) {
    const found = []
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) found.push(this.pixels[(y * this.width + x) * 4 + 3])
    }
    return found
  }

  get opaqueShare() {
    return this.covered(255).size / (this.width * this.height)
  }

  get brightness() {
    const total = this.pixels.reduce((sum, value, at) => (at % 4 === 3 ? sum : sum + value), 0)
    return total / (this.width * this.height * 3 * 255)
  }

  get touchedEdges() {
    const { width, height } = this
    const edges = {
      top: this.alphaIn(0, 0, width, 1),
      right: this.alphaIn(width - 1, 0, width, height),
      bottom: this.alphaIn(0, height - 1, width, height),
      left: this.alphaIn(0, 0, 1, height),
    }
    return Object.keys(edges).filter((edge) => edges[edge].some((alpha) => alpha > 0))
  }

  /** The box around all that is drawn, in pixels. */
  get extent() {
    const drawn = [...this.covered(1)]
    const columns = drawn.map((pixel) => pixel % this.width)
    const rows = drawn.map((pixel) => Math.floor(pixel / this.width))
    return [
      Math.min(...columns),
      Math.min(...rows),
      Math.max(...columns) + 1,
      Math.max(...rows) + 1,
    ]
  }

  /** The number of islands, in a picture that keeps clear of the left and right edges. */
  get pieces() {
    const unvisited = this.covered()
    let pieces = 0
    for (const start of unvisited) {
      pieces++
      const frontier = [start]
      for (const pixel of frontier) {
        if (unvisited.delete(pixel))
          frontier.push(pixel - 1, pixel + 1, pixel - this.width, pixel + this.width)
      }
    }
    return pieces
  }

  /** The share of the covered pixels whose colour is clearly another in `other`. */
  changeTo(other) {
    const covered = [...this.covered()]
    const differs = (at) => Math.abs(this.pixels[at] - other.pixels[at]) > 30
    const changed = covered.filter((pixel) =>
      [0, 1, 2].some((channel) => differs(pixel * 4 + channel)),
    )
    return changed.length / covered.length
  }
}

/** The share of two coverages' union that only one of them covers. */
export function difference(a, b) {
  let shared = 0
  for (const pixel of a) if (b.has(pixel)) shared++
  return 1 - shared / (a.size + b.size - shared)
}
