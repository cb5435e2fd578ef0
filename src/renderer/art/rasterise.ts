/**
 * Draws an SVG document once into a bitmap, which then costs next to nothing a frame. Not through an
 * `<img>`, which builds a whole page for each picture: 30 MiB for a backdrop, kept long after its use.
 */
export async function rasterise(svg: string, width: number, height: number): Promise<ImageBitmap> {
  const { bitmapOf } = await import('./svg/painter')
  return bitmapOf(svg, Math.ceil(width), Math.ceil(height))
}
