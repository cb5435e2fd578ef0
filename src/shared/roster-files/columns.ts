import { ok, refuse, type Result } from '@game/lib/result'
import { excerpt, isNumber, readNumber } from './cells'
import { columnsHeaded, countHeadings, plainWords } from './headings'
import { namesStandardType } from './monster-types'
import {
  FIELDS,
  TOUCH_FIELDS,
  type Column,
  type Columns,
  type Field,
  type Note,
  type Noted,
  type ReadOptions,
  type RosterProblem,
} from './reading'
import { usedWidth, type Table } from './table'

const SAMPLE_ROWS = 200

/** Each column's first filled cells. */
type Samples = readonly (readonly string[])[]

function samplesOf({ header, rows }: Omit<Table, 'width'>): Samples {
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
  const touches = mapFields((field) =>
    isTouch(field) ? onlyOne(columnsHeaded(field, headings)) : [],
  )
  const numbering = isHeaded ? [] : rowNumbersIn(samples)
  const aside = [...Object.values(touches).flat(), ...numbering]
  const evidence = samples.map((cells, column) =>
    aside.includes(column) || column >= table.width ? [] : cells,
  )
  const found = isHeaded ? byHeading(headings, evidence) : byContent(evidence)
  const taken = Object.values(chosen).flat()
  const columns = mapFields((field) => {
    const guessed = isTouch(field) ? touches[field] : (found[field] ?? [])
    return chosen[field] ?? guessed.filter((column) => !taken.includes(column))
  })

  const isUnused = (column: number) => !Object.values(columns).flat().includes(column)
  const { header, width } = table
  const unheaded = header ? [...samples.keys()].slice(header.cells.length, width) : []
  const about = (code: 'row-numbers' | 'unheaded') => (column: number) => ({
    code,
    value: String(column + 1),
  })
  const notes = [
    ...(isHeaded ? [] : [headerNote(table)]),
    ...numbering.filter(isUnused).map(about('row-numbers')),
    ...unheaded.filter(isUnused).map(about('unheaded')),
  ]
  return ok([columns, notes])
}

const isTouch = (field: Field): boolean => TOUCH_FIELDS.some((touch) => touch === field)

const mapFields = (columnsOf: (field: Field) => readonly number[]): Columns =>
  Object.fromEntries(FIELDS.map((field) => [field, columnsOf(field)])) as Columns

function headerNote({ header }: Table): Note {
  if (!header) return { code: 'no-header' }
  const value = excerpt(header.cells.filter(Boolean).join(', '))
  return { code: 'unknown-header', line: header.line, value }
}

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

/** The first column, if it only counts the rows: 1, 2, 3, or rising numbers with gaps. */
function rowNumbersIn(samples: Samples): number[] {
  const first = samples.findIndex((cells) => cells.length > 0)
  const others = where(samples, isNumber).filter((column) => column !== first)
  const numbers = samples[first]?.map((cell) => readNumber(cell.replace(/^#|[.)]$/g, ''))) ?? []
  const steps = numbers.slice(1).map((number, row) => number - (numbers[row] ?? NaN))
  const inPlace = numbers.filter((number, row) => number === row + 1).length
  const isCounting = inPlace * 2 > numbers.length || isMostly(steps, (step) => step === 1)
  const isRising = steps.length > 1 && steps.every((step) => step > 0)
  const hasStrengths = others.some((column) => !isMostly(samples[column] ?? [], isSmall))
  return (isCounting && others.length > 0) || (isRising && hasStrengths) ? [first] : []
}

const isSmall = (cell: string): boolean => readNumber(cell) <= 5

function byContent(samples: Samples): Partial<Columns> {
  const filled = [...samples.keys()].filter((column) => samples[column]?.length)
  const numbers = where(samples, isNumber)
  const words = filled.filter((column) => !numbers.includes(column))
  const types = where(samples, namesStandardType)
  const small = where(samples, isSmall)
  const large = numbers.filter((column) => !small.includes(column))

  const [name = -1, type = -1, strength = -1, rarity = -1, ...rest] = filled
  const isSwapped =
    (types.includes(name) && !types.includes(type)) ||
    (small[0] === strength && large[0] === rarity && isRivalOf(samples[rarity], samples[strength]))
  const isInOrder = words.includes(type) && (numbers.includes(strength) || types.includes(type))
  const hasMore = types.includes(strength) || rest.some((column) => numbers.includes(column))
  if (isInOrder && !isSwapped && !hasMore) {
    return { name: [name], type: [type], strength: filled.slice(2, 3), rarity: filled.slice(3, 4) }
  }
  return {
    name: onlyOne(words.filter((column) => !types.includes(column))),
    type: types.slice(0, 1),
    strength: onlyOne(numbers.length === 1 ? numbers : large),
    rarity: numbers.length === 2 && large.length === 1 ? small : [],
  }
}

/** A stray cell or two don't make a column that could hold the strengths. */
const isRivalOf = (cells: readonly string[] = [], other: readonly string[] = []): boolean =>
  cells.length * 2 > other.length

const isMostly = <Item>(items: readonly Item[], passes: (item: Item) => boolean): boolean =>
  items.filter(passes).length * 2 > items.length

/** The columns in which at least half of the cells pass. */
function where(samples: Samples, passes: (cell: string) => boolean): number[] {
  return samples.flatMap((cells, column) =>
    cells.length > 0 && cells.filter(passes).length >= cells.length / 2 ? column : [],
  )
}

const onlyOne = (columns: number[]): number[] => (columns.length === 1 ? columns : [])
