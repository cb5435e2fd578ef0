import { Resvg } from '@resvg/resvg-js'

/** Rasterises `svg` at `width` and answers questions about its pixels. */
export function pixelsOf(svg: string, width: number) {
  const image = new Resvg(svg, {
    fitTo: { mode: 'width', value: width },
    font: { loadSystemFonts: false },
  }).render()
  const { height, pixels } = image
  const alphaIn = (left: number, top: number, right: number, bottom: number) => {
    const found = []
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) found.push(pixels[(y * width + x) * 4 + 3])
    }
    return found
  }
  const edges = {
    top: alphaIn(0, 0, width, 1),
    right: alphaIn(width - 1, 0, width, height),
    bottom: alphaIn(0, height - 1, width, height),
    left: alphaIn(0, 0, 1, height),
  }
  const colourTotal = pixels.reduce(
    (total, value, index) => (index % 4 === 3 ? total : total + value),
    0,
  )
  return {
    height,
    alphaIn,
    opaqueShare:
      alphaIn(0, 0, width, height).filter((alpha) => alpha === 255).length / (width * height),
    brightness: colourTotal / (width * height * 3 * 255),
    touchedEdges: Object.entries(edges)
      .filter(([, alphas]) => alphas.some((alpha) => alpha > 0))
      .map(([edge]) => edge),
  }
}
