import { clampChroma, formatHex, interpolate, oklch } from 'culori'

const SHADOW_HUE = 300
const MOST_REMEMBERED = 4096
const shades = new Map<string, string>()

export const WHITE = '#fffdf8'

export function mix(from: string, to: string, amount: number): string {
  return formatHex(interpolate([from, to], 'rgb')(amount))
}

/** The nearest colour that a screen can show to one in OKLCH. */
export function colourOf(lightness: number, chroma: number, hue: number): string {
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c: chroma, h: hue }, 'oklch'))
}

export function measure(colour: string): { lightness: number; chroma: number; hue: number } {
  const { l, c, h = SHADOW_HUE } = oklch(colour) ?? { l: 0, c: 0 }
  return { lightness: l, chroma: c, hue: h }
}

export function turnHue(colour: string, degrees: number): string {
  const { lightness, chroma, hue } = measure(colour)
  return colourOf(lightness, chroma, hue + degrees)
}

/** Darker, richer and turned towards violet, as a painter would mix it: never just greyer. */
export function shade(colour: string): string {
  const known = shades.get(colour)
  if (known) return known
  const { lightness, chroma, hue } = measure(colour)
  // Pale colours turn muddy unless their shade stays light and gains colour.
  const paleness = Math.max(0, lightness - 0.85) / 0.15
  const darker = colourOf(
    lightness * (0.885 + paleness * 0.04),
    chroma * 0.92 + 0.02 + paleness * 0.008,
    hue + (hue > 110 && hue < SHADOW_HUE ? 10 : -13),
  )
  if (shades.size >= MOST_REMEMBERED) shades.clear()
  shades.set(colour, darker)
  return darker
}

export function tint(colour: string): string {
  return mix(colour, '#fffbea', 0.45)
}

/** The heart of a flame: yellow in a warm one, near white in any other. */
export function glow(colour: string): string {
  const { hue } = measure(colour)
  return hue > 15 && hue < 110 ? mix(colour, '#fff06a', 0.7) : mix(colour, WHITE, 0.55)
}
