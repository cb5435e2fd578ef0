import { clampChroma, formatHex, interpolate, oklch } from 'culori'

const SHADOW_HUE = 300
const MOST_REMEMBERED = 4096
const shades = new Map<string, string>()

export const WHITE = '#fffdf8'

export function mix(from: string, to: string, amount: number): string {
  return formatHex(interpolate([from, to], 'rgb')(amount))
}

/** Darker, richer and turned towards violet, as a painter would mix it: never just greyer. */
export function shade(colour: string): string {
  const known = shades.get(colour)
  if (known) return known
  const { l, c, h = SHADOW_HUE } = oklch(colour) ?? { l: 0, c: 0 }
  const hue = h + (h > 110 && h < SHADOW_HUE ? 11 : -11)
  const darker = formatHex(
    clampChroma({ mode: 'oklch', l: l * 0.885, c: c * 1.04 + 0.014, h: hue }, 'oklch'),
  )
  if (shades.size >= MOST_REMEMBERED) shades.clear()
  shades.set(colour, darker)
  return darker
}

export function tint(colour: string): string {
  return mix(colour, '#fffbea', 0.45)
}
