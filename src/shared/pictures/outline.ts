import { clamp } from '@game/lib/clamp'
import { ALPHA, blankPixels, channelAt, Grid, mix, RGB, type Pixels } from './grid'
import { distanceTo, inverted } from './masks'

/** Fainter than this, a pixel is a glow or a shadow, and is not gone round. */
const SOLID = 64
/** In pixels. The line goes a little way under the figure, so that no seam shows. */
const OVERLAP = 2

/**
 * The figure over a line that goes round it. What is see-through within it stays so. The line
 * takes the place of `fringe` pixels at the figure's edge, where a cut-out still has some paper.
 */
export function outlined(
  figure: Pixels,
  width: number,
  colour: readonly number[],
  fringe = 0,
): Pixels {
  const shape = Grid.of(figure, (x, y) => channelAt(figure, x, y, ALPHA) >= SOLID)
  const outwards = distanceTo(shape)
  const inwards = distanceTo(inverted(shape))
  const result = blankPixels(figure)
  for (let y = 0, at = 0; y < figure.height; y++) {
    for (let x = 0; x < figure.width; x++, at += 4) {
      const line =
        inwards.at(x, y) > OVERLAP + fringe
          ? 0
          : clamp((width - outwards.at(x, y)) / 1.5 + 0.5, 0, 1)
      const kept = fringe > 0 ? clamp(inwards.at(x, y) - fringe, 0, 1) : 1
      const own = (kept * channelAt(figure, x, y, ALPHA)) / 255
      const alpha = own + line * (1 - own)
      if (alpha === 0) continue
      for (const channel of RGB) {
        const painted = channelAt(figure, x, y, channel)
        result.data[at + channel] = mix(colour[channel] ?? 0, painted, own / alpha)
      }
      result.data[at + ALPHA] = alpha * 255
    }
  }
  return result
}
