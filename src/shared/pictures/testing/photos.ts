import { Resvg } from '@resvg/resvg-js'

const [WIDTH, HEIGHT] = [1024, 768]

/** Where things are in every photo. The monster's box includes its horns, arm and legs. */
export const MONSTER = { left: 286, top: 146, width: 462, height: 492 }
export const BELLY = [512, 470]
export const BETWEEN_LEGS = [512, 610]

const BODY = 'M512 230C640 222 692 330 684 420S620 566 512 562S336 510 338 410S400 238 500 231'
const LIMBS =
  'M445 556L436 632L396 634M580 554L592 632L634 634M340 400L290 340M684 400L744 350M420 262L404 150L474 236M604 258L626 152L556 232'

function dice(seed) {
  let state = seed
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('')

/** A child's monster, whose outline does not quite meet, with a belly and eyes left white. */
function drawing({ pen, penWidth, crayon }, roll) {
  const scribble = repeat(150, (at) => {
    const y = 190 + at * 3 + roll() * 5
    return `<path d="M320 ${y + 40}L700 ${y - 40}" stroke-width="${3 + roll() * 4}" opacity="${0.35 + roll() * 0.5}"/>`
  })
  const whites =
    '<ellipse cx="512" cy="470" rx="92" ry="62"/><circle cx="450" cy="325" r="32"/><circle cx="560" cy="320" r="38"/>'
  return `<clipPath id="body"><path d="${BODY}"/></clipPath>
    ${crayon ? `<g clip-path="url(#body)" stroke="${crayon}">${scribble}</g>` : ''}
    <g fill="none" stroke="${pen}" stroke-width="${penWidth}" stroke-linecap="round" stroke-linejoin="round">
      <g fill="${crayon ? '#fff' : 'none'}">${whites}</g>
      <path d="${BODY}${LIMBS}M460 380Q505 404 560 378"/>
      <path d="M440 328h1M548 322h1" stroke-width="22"/>
    </g>`
}

function ruling({ lines, squares }) {
  const across = (step) => repeat(40, (at) => `M-60 ${at * step}q570 3 1140 0`)
  if (squares)
    return `<path d="${across(24)}${repeat(46, (at) => `M${at * 24} -60v900`)}" fill="none" stroke="${squares}" stroke-width="1.3"/>`
  if (!lines) return ''
  const holes = repeat(3, (at) => `<circle cx="26" cy="${160 + at * 220}" r="11" fill="#543"/>`)
  return `<path d="${across(34)}" fill="none" stroke="${lines}" stroke-width="1.6"/><path d="M130 -60v900" stroke="#e88" stroke-width="2"/>${holes}`
}

function pixelsOf(content, background) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${content}</svg>`
  return new Resvg(svg, { background, font: { loadSystemFonts: false } }).render().pixels
}

/** A drawing as a phone would take it: on paper, on a table, in a room's light, with a sensor's noise. */
export function photoOf({
  paper = [244, 240, 230],
  pen = '#2b2733',
  penWidth = 6,
  crayon = '#58b947',
  lines = '',
  squares = '',
  table = '',
  tableColour = '#7a5230',
  dimming = 0.15,
  shadow = 0,
  specks = 0,
  isBlank = false,
  seed = 1,
} = {}) {
  const roll = dice(seed)
  const dirt = repeat(
    specks,
    () =>
      `<circle cx="${roll() * 200 + (roll() < 0.5 ? 20 : 800)}" cy="${roll() * HEIGHT}" r="${1 + roll() * 4}" fill="#444"/>`,
  )
  const marks = pixelsOf(
    `<g transform="rotate(2.3 512 384)">${ruling({ lines, squares })}</g>${dirt}`,
    '#fff',
  )
  const drawn = pixelsOf(isBlank ? '' : drawing({ pen, penWidth, crayon }, roll), '#fff')
  const grain = repeat(
    60,
    (at) =>
      `<path d="M0 ${at * 14}q500 ${roll() * 30} 1024 9" fill="none" stroke="#000" opacity="${roll() * 0.25}" stroke-width="3"/>`,
  )
  const wood = pixelsOf(
    table &&
      `<clipPath id="t"><path d="${table}" clip-rule="evenodd"/></clipPath><g clip-path="url(#t)"><path d="M0 0H1024V768H0Z" fill="${tableColour}"/>${grain}</g>`,
    undefined,
  )
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, at += 4) {
      // The shadow of a hand and a phone, which is bluer than the lamp, falls over the monster.
      const shade = shadow / (1 + Math.exp((Math.hypot(x - 860, (y - 700) * 0.8) - 330) / 7))
      const light =
        (1 - (dimming * Math.hypot(x / WIDTH, y / HEIGHT - 0.2) ** 2) / 1.6) * (1 - shade)
      const noise = (roll() - 0.5) * 9
      for (let channel = 0; channel < 3; channel++) {
        const sheet = (paper[channel] * marks[at + channel] * drawn[at + channel]) / 255 ** 2
        const surface = sheet * (1 - wood[at + 3] / 255) + wood[at + channel]
        data[at + channel] = surface * light * (1 + shade * 0.08 * channel) + noise
      }
    }
  }
  return { width: WIDTH, height: HEIGHT, data }
}

const STRIP = 'M0 0H1024V30L0 74ZM1024 30V768H930L975 32Z'
const ALL_ROUND = 'M0 0H1024V768H0ZM200 70L860 50L900 730L160 710Z'
const PENCIL = { pen: '#9a9aa0', penWidth: 2.4, crayon: '' }

export const SCENES = {
  'crayon in good light': {},
  'a dim room, with a shadow': {
    paper: [214, 190, 150],
    dimming: 0.5,
    shadow: 0.4,
    crayon: '#e8503c',
  },
  'pencil alone, with a shadow': { ...PENCIL, dimming: 0.4, shadow: 0.35 },
  'a thick marker, not coloured in': { penWidth: 14, crayon: '', dimming: 0.45 },
  'yellow crayon with a faint outline': { crayon: '#ffe14a', pen: '#c9a227', penWidth: 3 },
  'pink paper': { paper: [240, 170, 190], crayon: '#4a8fe0' },
  'lined paper': { lines: '#8fb0dc', crayon: '#a763d8', shadow: 0.25 },
  'pencil on lined paper': { ...PENCIL, pen: '#77777f', lines: '#9db8dd' },
  'squared paper': { squares: '#a8b4c0', crayon: '#f59a33' },
  'a strip of table, and specks': { table: STRIP, specks: 40, crayon: '#3cc2c2' },
  'a table all round': { table: ALL_ROUND, shadow: 0.3, crayon: '#ee6fa8' },
  'a pale table, and lined paper': { table: STRIP, tableColour: '#dcd8d0', lines: '#8fb0dc' },
}
