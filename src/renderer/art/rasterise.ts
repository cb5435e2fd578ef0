import { tidyUpAfter } from './tidy-up'

/** Draws an SVG document once into a bitmap, which then costs next to nothing a frame. */
export async function rasterise(svg: string, width: number, height: number): Promise<ImageBitmap> {
  const image = new Image()
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }))
  try {
    await image.decode()
    const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height))
    // In software, so that the bitmap does not depend on a GPU process that may be gone.
    canvas
      .getContext('2d', { willReadFrequently: true })
      ?.drawImage(image, 0, 0, canvas.width, canvas.height)
    return canvas.transferToImageBitmap()
  } finally {
    URL.revokeObjectURL(image.src)
    tidyUpAfter(svg)
  }
}
