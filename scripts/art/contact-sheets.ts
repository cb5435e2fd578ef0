// Draws the creatures on PNG sheets in art-sheets/. The options are in docs/creatures.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { MOODS } from '@renderer/art/creatures/parts/face'
import { FORMS, portraitSvg } from '@renderer/art/creatures/portrait'
import { BUILT_IN_ROSTER } from '@renderer/art/creatures/testing/built-in-roster'
import { inventedRoster } from '@renderer/art/creatures/testing/invented-roster'
import { INK } from '@renderer/art/type-colours'
import { Resvg } from '@resvg/resvg-js'
import { z } from 'zod'

const FOLDER = 'art-sheets'
const SHEET = { width: 1920, height: 1400 }
const LABEL_HEIGHT = 16
const PAPER = '#eef3df'

const count = z.coerce.number().int().positive()
const list = z.string().transform((text) => text.split(','))
const Options = z.object({
  names: list.optional(),
  type: z.string().optional(),
  strength: count.optional(),
  invented: count.max(1000).optional(),
  size: count.min(32).max(1024).default(240),
  form: list.pipe(z.array(z.enum(FORMS))).default(['normal']),
  mood: list.pipe(z.array(z.enum(MOODS))).default(['idle']),
  out: z
    .string()
    .regex(/^[\w-]+$/)
    .default('creatures'),
})
type Options = z.infer<typeof Options>
type Subject = Parameters<typeof portraitSvg>[0]

function subjects({ names, type, strength, invented }: Options): Subject[] {
  const roster = invented ? inventedRoster(invented) : BUILT_IN_ROSTER
  if (!names) return roster.filter((monster) => !type || monster.type === type)
  return names.map((name) => {
    const known = roster.find((monster) => monster.name === name)
    return {
      name,
      type: type ?? known?.type ?? 'Normal',
      strength: strength ?? known?.strength ?? 400,
    }
  })
}

/** Each portrait is rasterised alone, as in the game, because their ids would clash in one SVG. */
function cell(svg: string, label: string, size: number): string {
  const options = {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  } as const
  const png = new Resvg(svg, options).render().asPng()
  const text = label.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`)
  return (
    `<image width="${size}" height="${size}" href="data:image/png;base64,${png.toString('base64')}"/>` +
    `<text x="${size / 2}" y="${size + 9}" font-size="${size < 128 ? 9 : 13}">${text}</text>`
  )
}

function writeSheet(path: string, cells: string[], columns: number, size: number): void {
  const rowHeight = size + LABEL_HEIGHT
  const placed = cells.map((content, i) => {
    const [x, y] = [(i % columns) * size, Math.floor(i / columns) * rowHeight]
    return `<g transform="translate(${x} ${y})">${content}</g>`
  })
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.min(columns, cells.length) * size}" ` +
    `height="${Math.ceil(cells.length / columns) * rowHeight}" fill="${INK}" text-anchor="middle" ` +
    `font-family="DejaVu Sans, Verdana, sans-serif">${placed.join('')}</svg>`
  writeFileSync(path, new Resvg(svg, { background: PAPER }).render().asPng())
  console.log(path)
}

function writeSheets(options: Options): void {
  const { size, out } = options
  const cells = subjects(options).flatMap((monster) => {
    const label = options.invented ? `${monster.name} (${monster.type})` : monster.name
    return options.form.flatMap((form) =>
      options.mood.map((mood) => cell(portraitSvg(monster, { form, mood }), label, size)),
    )
  })
  const columns = Math.floor(SHEET.width / size)
  const perSheet = columns * Math.floor(SHEET.height / (size + LABEL_HEIGHT))
  for (let page = 0; page * perSheet < cells.length; page++) {
    const onPage = cells.slice(page * perSheet, (page + 1) * perSheet)
    writeSheet(`${FOLDER}/${out}-${page + 1}.png`, onPage, columns, size)
  }
}

const STANDARD_SHEETS = [
  {},
  { out: 'small', size: 64 },
  { out: 'silhouettes', size: 96, form: 'silhouette' },
  { out: 'gleaming', size: 112, form: 'gleaming' },
  { out: 'invented', size: 160, invented: 84 },
  { out: 'moods', size: 320, names: 'Eevee,Pidgey,Gengar,Rhydon', mood: MOODS.join() },
]

const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(Options.shape).map((name) => [name, { type: 'string' }])),
})
mkdirSync(FOLDER, { recursive: true })
for (const request of Object.keys(values).length > 0 ? [values] : STANDARD_SHEETS) {
  const options = Options.safeParse(request)
  if (options.success) {
    writeSheets(options.data)
  } else {
    console.error(z.prettifyError(options.error))
    process.exitCode = 1
  }
}
