import { ok, refuse, type Result } from '@game/lib/result'
import { excerpt, isNumber, readNumber } from './cells'
import { columnsHeaded, countHeadings, plainWords } from './headings'
import { namesStandardType } from './monster-types'
import {
  FIELDS,
  type Column,
  type Columns,
  type Field,
  type Noted,
  type ReadOptions,
  type RosterProblem,
} from './reading'
import { usedWidth, type Table } from './table'

const SAMPLE_ROWS = 200
const NONE: Columns = { name: [], type: [], strength: [], rarity: [], form: [], evolvesInto: [] }

/** Each column's first filled cells. */
type Samples = readonly (readonly string[])[]

function samplesOf({ header, rows }: Table): Samples {
  const top = rows.slice(0, SAMPLE_ROWS)
  const width = Math.max(
    ...[...top, ...(header ? [header] : [])].map((row) => usedWidth(row.cells)),
  )
  return Array.from({ length: width }, (_, column) => top.flatMap((row) => row.cells[column] || []))
}

export function describeColumns(table: Table): Column[] {
  return samplesOf(table).map(([example = ''], column) => ({
    heading: excerpt(table.header?.cells[column] ?? ''),
    example: excerpt(example),
  }))
}

/** The player's choices, and for the other fields the columns that can be told. */
export function findColumns(
  table: Table,
  choices: ReadOptions['columns'] = {},
): Result<Noted<Columns>, RosterProblem> {
  const samples = samplesOf(table)
  const headings = samples.map((_, column) => table.header?.cells[column] ?? '')
  const chosen: Partial<Record<Field, number[]>> = {}
  for (const field of FIELDS) {
    const names = choices[field]?.flatMap((name) =>
      field === 'strength' && !headings.includes(name) ? name.split('+') : name,
    )
    const unknown = names?.find((name) => columnNamed(name, headings) < 0)
    if (unknown !== undefined) return refuse({ code: 'roster-no-such-column', value: unknown })
    if (names) chosen[field] = names.map((name) => columnNamed(name, headings))
  }

  const isHeaded = countHeadings(headings) > 0
  const found = isHeaded ? byHeading(headings, samples) : byContent(samples)
  const taken = Object.values(chosen).flat()
  const columns = mapFields(
    (field) => chosen[field] ?? found[field].filter((column) => !taken.includes(column)),
  )
  if (isHeaded) return ok([columns, []])
  const line = table.header?.line
  return ok([columns, [line ? { code: 'unknown-header', line } : { code: 'no-header' }]])
}

const mapFields = (columnsOf: (field: Field) => readonly number[]): Columns =>
  FIELDS.reduce((columns, field) => ({ ...columns, [field]: columnsOf(field) }), NONE)

function columnNamed(typed: string, headings: readonly string[]): number {
  const name = typed.trim()
  if (/^\d+$/.test(name) && Number(name) <= headings.length) return Number(name) - 1
  const squeezed = (text: string): string => plainWords(text).replaceAll(' ', '')
  if (name && headings.includes(name)) return headings.indexOf(name)
  return squeezed(name) ? headings.map(squeezed).indexOf(squeezed(name)) : -1
}

function byHeading(headings: readonly string[], samples: Samples): Columns {
  const headed = mapFields((field) => {
    const columns = columnsHeaded(field, headings)
    // Of two types the first is the main one. Any other tie is the player's to break.
    return field === 'type' ? columns.slice(0, 1) : onlyOne(columns)
  })
  const type = headed.type.length > 0 ? headed.type : where(samples, namesStandardType).slice(0, 1)
  return { ...headed, type: type.filter((column) => !headed.name.includes(column)) }
}

function byContent(samples: Samples): Columns {
  const filled = [...samples.keys()].filter((column) => samples[column]?.length)
  const numbers = where(samples, isNumber)
  const words = filled.filter((column) => !numbers.includes(column))
  const types = where(samples, namesStandardType)
  const small = where(samples, (cell) => readNumber(cell) <= 5)
  const large = numbers.filter((column) => !small.includes(column))

  const isSwapped = (types.includes(0) && !types.includes(1)) || (small[0] === 2 && large[0] === 3)
  const isInOrder = words.includes(1) && (numbers.includes(2) || types.includes(1)) && !isSwapped
  if (isInOrder && !types.includes(2) && numbers.every((column) => column < 4)) {
    const ifFilled = (column: number): number[] => (filled.includes(column) ? [column] : [])
    return { ...NONE, name: [0], type: [1], strength: ifFilled(2), rarity: ifFilled(3) }
  }
  return {
    ...NONE,
    name: onlyOne(words.filter((column) => !types.includes(column))),
    type: types.slice(0, 1),
    strength: onlyOne(numbers.length === 1 ? numbers : large),
    rarity: numbers.length === 2 && large.length === 1 ? small : [],
  }
}

/** The columns in which at least half of the cells pass. */
function where(samples: Samples, passes: (cell: string) => boolean): number[] {
  return samples.flatMap((cells, column) =>
    cells.length > 0 && cells.filter(passes).length >= cells.length / 2 ? column : [],
  )
}

const onlyOne = (columns: number[]): number[] => (columns.length === 1 ? columns : [])
