import { hashText } from '../hash'
import { cycle } from './drawing/geometry'
import { measure, mix, shade } from './drawing/tones'

/** Coat, belly, accent (ears, wings, markings) and element (leaves, flames, fins, eyes). */
export type Swatches = readonly [coat: string, belly: string, accent: string, element: string]

export interface Palette {
  readonly coat: string
  /** The coat on the far side of the body. */
  readonly far: string
  readonly belly: string
  readonly accent: string
  readonly element: string
}

export const IVORY = '#fff1d0'
export const GOLD = '#ffcb47'
export const WOOD = '#b5794f'
export const LEAF = '#6cc45c'
export const CORAL = '#ff8a80'
export const ROSE = '#ff9fb0'

const GLEAMING: readonly Swatches[] = [
  ['#ffd257', '#fff8dc', '#f08a4b', '#5fe0d0'],
  ['#ffa6cf', '#fff3f6', '#b778ea', '#7fe6e0'],
  ['#7fe3c8', '#f6fff0', '#ff9ec4', '#ffd95e'],
  ['#b79bff', '#fbf1ff', '#6fdbe8', '#ffb0de'],
  ['#5d62b8', '#d9dcff', '#ffd257', '#7ff0ff'],
  ['#f3f1ff', '#ffe3f1', '#8fb8ff', '#ffc94d'],
  ['#ff7d7d', '#fff0d6', '#ffd257', '#8be8ff'],
  ['#7ccfff', '#f4fdff', '#ffe07a', '#ff9ad5'],
]

export function paletteOf([coat, belly, accent, element]: Swatches): Palette {
  return { coat, far: mix(shade(coat), coat, 0.15), belly, accent, element }
}

/** Distance in OKLCH, with lightness counting half. */
function contrast(first: string, second: string): number {
  const [a, b] = [measure(first), measure(second)]
  const alike = 2 * a.chroma * b.chroma * Math.cos(((a.hue - b.hue) * Math.PI) / 180)
  return Math.sqrt(((a.lightness - b.lightness) / 2) ** 2 + a.chroma ** 2 + b.chroma ** 2 - alike)
}

/** One of the jewel palettes least like the usual coat. A family that shares a coat shares this too. */
export function gleamingSwatches([coat]: Swatches): Swatches {
  const unlike = GLEAMING.toSorted(([a], [b]) => contrast(b, coat) - contrast(a, coat))
  return cycle(unlike.slice(0, 4), hashText(coat))
}
