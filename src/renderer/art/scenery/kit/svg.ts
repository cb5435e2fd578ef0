export type Point = readonly [x: number, y: number]

export interface Pose {
  scale?: number
  /** Degrees clockwise. */
  turn?: number
  mirrored?: boolean
}

/**
 * Stands in for the id of `element`. `svgDocument` moves each distinct element into `<defs>`, so
 * drawing functions share gradients, clips and shapes without passing a registry around.
 */
export function idOf(element: string): string {
  return `#{${element}}`
}

const INNERMOST_DEFINITION = /\{([^{}]*)\}/g
const LONG_DECIMAL = /\d+\.\d{3,}(e-\d+)?/g

function shortened(digits: string): string {
  const value = Number(digits)
  return String(Number(value.toFixed(value < 10 ? 2 : 0)))
}

export function svgDocument(width: number, height: number, ...art: string[]): string {
  const ids = new Map<string, string>()
  const register = (_: string, element: string): string => {
    const id = ids.get(element) ?? `s${ids.size}`
    ids.set(element, id)
    return id
  }
  let body = art.join('')
  while (body.includes('{')) body = body.replace(INNERMOST_DEFINITION, register)
  const definitions = each([...ids], ([element, id]) => element.replace(/^<\w+/, `$& id="${id}"`))
  const content = `<defs>${definitions}</defs>${body}`.replace(LONG_DECIMAL, shortened)
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"`
  return `<svg ${frame} stroke-linecap="round" stroke-linejoin="round">${content}</svg>`
}

/** What a document holds, for drawing inside another. `name` keeps its ids apart from the rest. */
export const contentOf = (svg: string, name: string): string =>
  svg.replace(/^<svg[^>]*>|<\/svg>$/g, '').replace(/ id="|href="#|url\(#/g, `$&${name}-`)

function transform(x: number, y: number, { scale = 1, turn = 0, mirrored }: Pose): string {
  const rotation = turn === 0 ? '' : ` rotate(${turn})`
  const size = mirrored ? `${-scale} ${scale}` : `${scale}`
  return `transform="translate(${x} ${y})${rotation}${size === '1' ? '' : ` scale(${size})`}"`
}

/** Puts the origin of `art` at (x, y). Art that is placed many times is stored once. */
export function place(x: number, y: number, art: string, pose: Pose = {}): string {
  return `<use href="${idOf(`<g>${art}</g>`)}" ${transform(x, y, pose)}/>`
}

export function layers(...parts: string[]): string {
  return parts.join('')
}

/** `art` and its reflection in the upright line through `x`. */
export function mirroredPair(x: number, art: string): string {
  return place(0, 0, art) + place(2 * x, 0, art, { mirrored: true })
}

export function clipped(path: string, ...art: string[]): string {
  const clip = idOf(`<clipPath><path d="${path}"/></clipPath>`)
  return `<g clip-path="url(${clip})">${art.join('')}</g>`
}

export function faded(opacity: number, ...art: string[]): string {
  return `<g opacity="${opacity}">${art.join('')}</g>`
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('')
}

export function each<T>(items: readonly T[], draw: (item: T, index: number) => string): string {
  return items.map(draw).join('')
}

/** The item at `index`, going round again past the end. */
export function cycle<T>(items: readonly [T, ...T[]], index: number): T {
  return items[index % items.length] ?? items[0]
}
