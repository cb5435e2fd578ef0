import { INK } from '../../type-colours'
import { luminous, shade, tint } from './colour'
import { oval } from './shapes'
import { clipped, each, idOf, layers } from './svg'

const see = (opacity: number): string => (opacity === 1 ? '' : ` opacity="${opacity}"`)

export function fill(path: string, paint: string, opacity = 1): string {
  return `<path d="${path}" fill="${paint}"${see(opacity)}/>`
}

export function line(path: string, width: number, colour = INK, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${see(opacity)}/>`
}

export function stitches(path: string, width: number, colour: string): string {
  const dashes = `stroke-dasharray="${width * 2} ${width * 2.6}"`
  return `<g ${dashes}>${line(path, width, colour)}</g>`
}

/** One flat colour with an outline. */
export function inked(path: string, paint: string, width = 4, outline = INK): string {
  return `<path d="${path}" fill="${paint}" stroke="${outline}" stroke-width="${width}"/>`
}

interface Finish {
  outline?: number
  /** How far the shadow reaches in from the lower right edge. */
  depth?: number
  /** Markings, which are clipped to the shape. */
  detail?: string
}

/** A rounded form in three tones, lit from the upper left. */
export function solid(path: string, colour: string, finish: Finish = {}): string {
  const { outline = 5, depth = 10, detail = '' } = finish
  const shape = idOf(`<path d="${path}"/>`)
  const moved = (by: number, paint: string): string =>
    `<use href="${shape}" x="${by * 0.8}" y="${by}" fill="${paint}"/>`
  const litSide = idOf(`<clipPath>${moved(-depth, INK)}</clipPath>`)
  return layers(
    `<g clip-path="url(${idOf(`<clipPath><use href="${shape}"/></clipPath>`)})">`,
    `<use href="${shape}" fill="${shade(colour)}"/><g clip-path="url(${litSide})">`,
    `<use href="${shape}" fill="${tint(colour)}"/>${moved(depth * 0.5 + outline * 0.4, colour)}`,
    `</g>${detail}</g>`,
    outline > 0
      ? `<use href="${shape}" fill="none" stroke="${INK}" stroke-width="${outline}"/>`
      : '',
  )
}

/** A pole, stem or limb along `path`. */
export function rod(path: string, width: number, colour: string, outline = 4): string {
  const shine = line(path, width * 0.3, tint(colour))
  return layers(
    line(path, width + 2 * outline),
    line(path, width, colour),
    `<g transform="translate(${-width * 0.18} ${-width * 0.18})">${shine}</g>`,
  )
}

/** A shape whose `pattern` is trimmed to it and then outlined. */
export function patterned(path: string, outline: number, ...pattern: string[]): string {
  return clipped(path, ...pattern) + line(path, outline)
}

export function shadow(x: number, y: number, radiusX: number, radiusY = radiusX * 0.22): string {
  return fill(oval(x, y, radiusX, radiusY), '#1f4f6e', 0.2)
}

type Stop = readonly [offset: number, colour: string, opacity?: number]

function stops(list: readonly Stop[]): string {
  return each(
    list,
    ([offset, colour, opacity = 1]) =>
      `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  )
}

/** A paint that changes from the top of a shape to its bottom. */
export function downwards(...list: Stop[]): string {
  return `url(${idOf(`<linearGradient x2="0" y2="1">${stops(list)}</linearGradient>`)})`
}

/** A paint that changes from the middle of a shape to its edge. */
export function outwards(...list: Stop[]): string {
  return `url(${idOf(`<radialGradient>${stops(list)}</radialGradient>`)})`
}

/** Light in the air round a sun, a lamp or a firefly. */
export function glow(path: string, colour: string, strength: number): string {
  const light = luminous(colour)
  return fill(path, outwards([0, light, strength], [0.4, light, strength * 0.42], [1, light, 0]))
}

/** Lamplight on a surface: it warms and brightens what is there instead of veiling it. */
export function lightPool(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const pool = oval(x, y, radiusX, radiusY)
  const warmth = glow(pool, '#ffc46b', 1).replace('<path', '<path style="mix-blend-mode:overlay"')
  return warmth + glow(pool, '#ffa63d', 0.16)
}
