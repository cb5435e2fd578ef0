import type { Form } from '../creatures/portrait'
import { GOLD } from '../creatures/palette'
import { twinkle } from '../scenery/kit/shapes'
import { embedded } from '../svg/embedded-image'
import { INK } from '../type-colours'

/** As wide as the band round a creature of the kit. */
const RIM_WIDTH = 5.7
const RIM_STEPS = 16
const TWINKLES = twinkle(40, 52, 17) + twinkle(216, 34, 13) + twinkle(226, 150, 10)

const PICTURE = '<use href="#picture"/>'

const RIM = Array.from({ length: RIM_STEPS }, (_, step) => {
  const angle = (2 * Math.PI * step) / RIM_STEPS
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map((side) => (side * RIM_WIDTH).toFixed(1))
  return `<use href="#picture" x="${x}" y="${y}"/>`
}).join('')

const mask = (id: string, content: string): string =>
  `<mask id="${id}" mask-type="alpha">${content}</mask>`

/** A flat colour in the shape of a mask. */
const wash = (id: string, colour: string, attributes = ''): string =>
  `<g mask="url(#${id})" ${attributes}><path d="M-12 -12H268V268H-12Z" fill="${colour}"/></g>`

function layersOf(form: Form, rim?: string): string {
  if (form === 'normal') return PICTURE
  if (form === 'silhouette') return (rim ? wash('rim', rim) : '') + wash('shape', INK)
  // Turning the hues leaves a pencil drawing as it was, so there is gold over it too.
  const twinkles = `<path d="${TWINKLES}" fill="#fff6c8" stroke="${INK}" stroke-width="3" stroke-linejoin="round"/>`
  return PICTURE + wash('shape', GOLD, 'opacity=".22"') + twinkles
}

/** A stored picture as a portrait: 256 by 256, with its feet on y = 240. It has no moods. */
export function pictureSvg(
  webp: Uint8Array,
  { form = 'normal', rim }: { form?: Form; rim?: string } = {},
): string {
  const filter = form === 'gleaming' ? ' filter="hue-rotate(140deg) saturate(1.3)"' : ''
  const image = `<image id="picture" width="256" height="256"${filter} href="${embedded(webp)}"/>`
  const defs = image + mask('shape', PICTURE) + mask('rim', RIM)
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256"><defs>${defs}</defs>${layersOf(form, rim)}</svg>`
}
