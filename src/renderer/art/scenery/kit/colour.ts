import type { Daylight } from '@shared/settings'
import { clampChroma, converter, formatHex, formatRgb, interpolate } from 'culori'
import { INK } from '../../type-colours'

export type { Daylight }

/** Everything is painted in these daytime colours; `lit` turns them into night. */
export const PAINT = {
  grass: '#8ed45a',
  leaf: '#55b65c',
  pine: '#359a72',
  lime: '#b9e263',
  earth: '#f0d296',
  wood: '#d3955a',
  bark: '#a9724e',
  stone: '#b9b5cc',
  cream: '#fff3d9',
  white: '#fffdf7',
  red: '#f0675c',
  orange: '#ff9f4a',
  yellow: '#ffd54f',
  pink: '#ff9ec4',
  blossom: '#ffbbd6',
  violet: '#a98bf0',
  blue: '#66b4f5',
  teal: '#3fbfb2',
} as const

const toOklch = converter('oklch')
const toRgb = converter('rgb')
const WARM_HUE = 100
const COOL_HUE = 275

function shifted(colour: string, lightness: number, towardsHue: number): string {
  const { l = 0, c = 0, h = towardsHue } = toOklch(colour) ?? {}
  const gap = ((towardsHue - h + 540) % 360) - 180
  const hue = h + Math.sign(gap) * Math.min(Math.abs(gap), Math.abs(lightness) * 105)
  // Pale colours gain chroma in shadow, where they would otherwise go grey.
  const chroma = lightness < 0 ? Math.max(c * (l > 0.83 ? 1.2 : 0.92), 0.045) : c * 0.95
  const tone = { mode: 'oklch', l: Math.min(l + lightness, 0.99), c: chroma, h: hue } as const
  return formatHex(clampChroma(tone, 'oklch'))
}

/** Darker and cooler, as a painter mixes a shadow. */
export function shade(colour: string, steps = 1): string {
  return shifted(colour, -0.095 * steps, COOL_HUE)
}

/** Lighter and warmer. */
export function tint(colour: string, steps = 1): string {
  return shifted(colour, 0.075 * steps, WARM_HUE)
}

export function mix(from: string, to: string, amount: number): string {
  return formatHex(interpolate([from, to])(amount))
}

/** A colour that gives its own light. It is not written in hex, so haze and night pass it by. */
export function luminous(colour: string): string {
  return formatRgb(colour) ?? colour
}

function recoloured(art: string, change: (colour: string) => string): string {
  const changed = new Map<string, string>()
  return art.replace(/#[0-9a-f]{6}/g, (colour) => {
    const result = changed.get(colour) ?? change(colour)
    changed.set(colour, result)
    return result
  })
}

/** `art` seen through air: every colour, the outline too, moves towards `air`. */
export function hazy(amount: number, art: string, air = '#bfe6ee'): string {
  return recoloured(art, (colour) => mix(colour, air, amount))
}

type Channels = readonly [red: number, green: number, blue: number]

/**
 * `art` under a coloured light, which scales each channel by `gain` and then adds `lift`.
 * Warm, pale colours keep part of their own hue, or petals and cloth would turn to mud.
 */
export function graded(art: string, gain: Channels, lift: Channels): string {
  return recoloured(art, (colour) => {
    if (colour === INK) return INK
    const { r = 0, g = 0, b = 0 } = toRgb(colour) ?? {}
    const underLight = formatHex({
      mode: 'rgb',
      r: r * gain[0] + lift[0],
      g: g * gain[1] + lift[1],
      b: b * gain[2] + lift[2],
    })
    return mix(underLight, colour, 0.36 * Math.max(0, 2.5 * r - 1.5) ** 2)
  })
}

/** Outdoor art by sun or by moon. */
export function lit(daylight: Daylight, ...art: string[]): string {
  const whole = art.join('')
  return daylight === 'day' ? whole : graded(whole, [0.38, 0.56, 0.56], [0.03, 0.01, 0.25])
}

/** Indoor art by sun or by lamplight. */
export function lamplit(daylight: Daylight, ...art: string[]): string {
  const whole = art.join('')
  return daylight === 'day' ? whole : graded(whole, [0.66, 0.6, 0.6], [0.02, -0.01, 0.13])
}

export function atNight(daylight: Daylight, ...art: string[]): string {
  return daylight === 'night' ? art.join('') : ''
}

export function byDay(daylight: Daylight, ...art: string[]): string {
  return daylight === 'day' ? art.join('') : ''
}
