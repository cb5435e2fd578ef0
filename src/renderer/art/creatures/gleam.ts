import { hashText } from '../../../game/lib/hash'
import { cycle } from './drawing/geometry'
import { measure } from './drawing/tones'
import type { Swatches } from './palette'

/** The rare colourings. */
export const JEWELS = {
  gold: ['#ffd257', '#fff8dc', '#f08a4b', '#5fe0d0'],
  rose: ['#ffa6cf', '#fff3f6', '#b778ea', '#7fe6e0'],
  mint: ['#7fe3c8', '#f6fff0', '#ff9ec4', '#ffd95e'],
  amethyst: ['#b79bff', '#fbf1ff', '#6fdbe8', '#ffb0de'],
  midnight: ['#6a70c8', '#e4e6ff', '#ffd257', '#7ff0ff'],
  onyx: ['#6c6484', '#ffe9b8', '#ff8fb8', '#ffd257'],
  ivory: ['#fff4dc', '#ffffff', '#ffc247', '#ff86b0'],
  moonstone: ['#f3f1ff', '#ffe3f1', '#8fb8ff', '#ffc94d'],
  ruby: ['#ff7d7d', '#fff0d6', '#ffd257', '#8be8ff'],
  sky: ['#7ccfff', '#f4fdff', '#ffe07a', '#ff9ad5'],
} satisfies Record<string, Swatches>

const CANDIDATES = 5

/** Distance in OKLCH, with lightness counting a third. */
function contrast(first: string, second: string): number {
  const [a, b] = [measure(first), measure(second)]
  const alike = 2 * a.chroma * b.chroma * Math.cos(((a.hue - b.hue) * Math.PI) / 180)
  return Math.sqrt(
    Math.abs(((a.lightness - b.lightness) / 3) ** 2 + a.chroma ** 2 + b.chroma ** 2 - alike),
  )
}

/** One of the jewels least like the usual colours. */
export function jewelFor([coat, , accent, element]: Swatches): Swatches {
  const ranked = Object.values<Swatches>(JEWELS)
    .map((jewel) => ({
      jewel,
      unlikeness:
        2 * contrast(coat, jewel[0]) + contrast(accent, jewel[2]) + contrast(element, jewel[3]),
    }))
    .sort((a, b) => b.unlikeness - a.unlikeness)
  return cycle(ranked, (hashText(coat) >>> 9) % CANDIDATES).jewel
}
