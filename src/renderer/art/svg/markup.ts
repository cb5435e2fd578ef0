const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
]
const DRAWN = [...INHERITED, 'id', 'transform', 'opacity', 'clip-path', 'style']

/** The part of SVG that the art is written in. The rest is refused, rather than drawn wrongly. */
const VOCABULARY: Readonly<Record<string, readonly string[]>> = {
  svg: [...INHERITED, 'xmlns', 'viewBox'],
  defs: [],
  g: [...DRAWN, 'mask'],
  use: [...DRAWN, 'href', 'x', 'y'],
  path: [...DRAWN, 'd'],
  image: [...DRAWN, 'href', 'width', 'height', 'filter'],
  mask: ['id', 'mask-type'],
  clipPath: ['id'],
  linearGradient: ['id', 'x2', 'y2'],
  radialGradient: ['id'],
  stop: ['offset', 'stop-color', 'stop-opacity'],
}

/** Attributes of which one value alone is drawn. */
const ONLY_VALUES: Attributes = {
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'mask-type': 'alpha',
  style: 'mix-blend-mode:overlay',
}

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>/g
const ATTRIBUTE = /([\w:-]+)="([^"]*)"/g
const REFERENCE = /#([\w-]+)/

export type Attributes = Readonly<Partial<Record<string, string>>>

export interface Shape {
  readonly tag: string
  readonly attributes: Attributes
  readonly children: Shape[]
}

export interface Markup {
  readonly root: Shape
  readonly images: readonly Shape[]
  /** What `#id` or `url(#id)` names. */
  readonly find: (reference: string) => Shape
}

function attributesOf(tag: string, text: string): Attributes {
  const known = VOCABULARY[tag]
  if (!known) throw new Error(`Art can't use <${tag}>.`)
  const attributes: Record<string, string> = {}
  for (const [, name = '', value = ''] of text.matchAll(ATTRIBUTE)) {
    if (!known.includes(name) || value !== (ONLY_VALUES[name] ?? value))
      throw new Error(`Art can't use ${name} on <${tag}>.`)
    attributes[name] = value
  }
  return attributes
}

/** Reads the art's own markup, which has no text, comments or entities. */
export function readMarkup(svg: string): Markup {
  const top: Shape[] = []
  const open: Shape[] = []
  const images: Shape[] = []
  const byId = new Map<string | undefined, Shape>()
  for (const [, closes, tag = '', text = '', isEmpty] of svg.matchAll(TAG)) {
    if (closes) {
      open.pop()
      continue
    }
    const shape: Shape = { tag, attributes: attributesOf(tag, text), children: [] }
    const siblings = open.at(-1)?.children ?? top
    siblings.push(shape)
    if (shape.attributes.id) byId.set(shape.attributes.id, shape)
    if (tag === 'image') images.push(shape)
    if (!isEmpty) open.push(shape)
  }
  const [root] = top
  if (root?.tag !== 'svg') throw new Error('Art must be an <svg>.')

  function find(reference: string): Shape {
    const shape = byId.get(REFERENCE.exec(reference)?.[1])
    if (!shape) throw new Error(`The art has no ${reference}.`)
    return shape
  }
  return { root, images, find }
}

export const numbersIn = (list = ''): number[] => (list.match(/[^\s,]+/g) ?? []).map(Number)
