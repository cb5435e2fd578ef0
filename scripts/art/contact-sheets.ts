// Draws the creatures on PNG sheets in art-sheets/. The options are in docs/creatures.md.
import { parseArgs } from 'node:util'
import { MOODS } from '@renderer/art/creatures/parts/face'
import { FORMS, portraitSvg } from '@renderer/art/creatures/portrait'
import { BUILT_IN_ROSTER } from '@renderer/art/creatures/testing/built-in-roster'
import { inventedRoster } from '@renderer/art/creatures/testing/invented-roster'
import { z } from 'zod'
import { cell, LABEL_HEIGHT, writeSheet } from './sheet'

const SHEET = { width: 1920, height: 1400 }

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
    writeSheet(`${out}-${page + 1}`, onPage, columns, size)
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
for (const request of Object.keys(values).length > 0 ? [values] : STANDARD_SHEETS) {
  const options = Options.safeParse(request)
  if (options.success) {
    writeSheets(options.data)
  } else {
    console.error(z.prettifyError(options.error))
    process.exitCode = 1
  }
}
