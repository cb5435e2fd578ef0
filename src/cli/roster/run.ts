import { ok, refuse } from '@game/lib/result'
import { inspectRoster } from '@shared/roster-files/read-roster'
import { rosterOf } from '@shared/roster-files/read-rows'
import type { ReadOptions } from '@shared/roster-files/reading'
import { plainRows } from '@shared/roster-files/write-roster'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { readBytes } from './read-file'
import { askForColumns, refusalText, remarksOn, say } from './words'

const OPTIONS = {
  name: { type: 'string' },
  type: { type: 'string' },
  strength: { type: 'string' },
  rarity: { type: 'string' },
  form: { type: 'string' },
  'evolves-into': { type: 'string' },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  header: { type: 'boolean' },
  rescale: { type: 'boolean' },
  translate: { type: 'boolean' },
  'skip-bad-rows': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

interface Outcome {
  readonly output: string
  /** Lines for standard error. */
  readonly remarks: readonly string[]
  readonly exitCode: 0 | 1
}

const failure = (...remarks: (string | string[])[]): Outcome => ({
  output: '',
  remarks: remarks.flat(),
  exitCode: 1,
})

/** The whole of the `roster` command, with a relative file taken from `folder`. */
export async function runRoster(
  args: string[],
  folder: string,
  input = (): AsyncIterable<Uint8Array> => process.stdin,
): Promise<Outcome> {
  const parsed = parse(args)
  if (!parsed.ok) return failure(say('seeHelp', { cause: parsed.error }))
  const { values, positionals } = parsed.value
  if (values.help) return { output: `${say('usage')}\n`, remarks: [], exitCode: 0 }
  const [file, another] = positionals
  if (!file || another) return failure(say('seeHelp', { cause: say('oneFile') }))

  const { name, type, strength, rarity, form, 'evolves-into': evolvesInto, encoding } = values
  const chosen = Object.entries({ name, type, strength, rarity, form, evolvesInto })
  const columns = Object.fromEntries(
    chosen.flatMap(([field, column]) => (column ? [[field, [column]]] : [])),
  )
  const { sheet, header, rescale, translate } = values
  const conversions = { type: translate, strength: rescale, rarity: rescale }
  const options = { columns, sheet, encoding, header, convert: conversions }
  const source = file === '-' ? input() : path.resolve(folder, file)
  return convert(source, options, values['skip-bad-rows'])
}

function parse(args: string[]) {
  try {
    return ok(parseArgs({ args, options: OPTIONS, allowPositionals: true, allowNegative: true }))
  } catch (error) {
    return refuse(String(Object(error).message).replace(/\. [^]*|\.?$/, '.'))
  }
}

async function convert(
  source: Parameters<typeof readBytes>[0],
  options: ReadOptions,
  skipBadRows?: boolean,
): Promise<Outcome> {
  const bytes = await readBytes(source)
  if (!bytes.ok) return failure(refusalText(bytes.error))
  const read = await inspectRoster(bytes.value, options)
  if (!read.ok) return failure(refusalText(read.error))

  const remarks = remarksOn(read.value)
  const count = read.value.badRows.length
  const roster = rosterOf(read, { skipBadRows })
  if (roster.ok) {
    const skipped = count > 0 ? [say('skipped', { count })] : []
    return { output: plainRows(roster.value), remarks: [...remarks, ...skipped], exitCode: 0 }
  }
  const { error } = roster
  if (error.code === 'roster-bad-row') return failure(remarks, say('badRows', { count }))
  const questions = error.code === 'roster-columns-unclear' ? askForColumns(read.value) : []
  return failure(remarks, refusalText(error), questions)
}
