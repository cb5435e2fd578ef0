import { ok, refuse, type Result } from '@game/lib/result'
import { cleanText, excerpt, hasHiddenCharacters, isAmbiguous, readNumber, unguard } from './cells'
import { readName, readStrength, readType } from './facts'
import { flawIn } from './flaws'
import { typesIn } from './monster-types'
import { isRarity, readRarity, straysAreSlips } from './rarities'
import type { BadRow, Columns, Fault, Field, Note, Noted, ReadOptions, TypedRow } from './reading'
import type { Row } from './records'
import { usedWidth, type Table } from './table'

/** A sound row, before it is compared with the others. */
export interface Entry {
  readonly line: number
  readonly name: string
  readonly type: string
  readonly strength: number
  readonly grade?: number
  readonly form: string
  readonly evolution: string
}

/** Sorts the rows into entries and bad rows. */
export function readEntries(
  table: Table,
  columns: Columns,
  fixes: ReadOptions['fixes'] = {},
): Noted<{ entries: Entry[]; badRows: BadRow[] }> {
  const cellsOf = (row: Row, field: Field): string[] =>
    columns[field].map((column) => unguard(row.cells[column] ?? ''))
  const [strengthsOf, numberNotes] = settleMarks(table.rows, (row) => cellsOf(row, 'strength'))
  const typedOf = (row: Row): TypedRow => ({
    name: cellsOf(row, 'name').join(),
    type: cellsOf(row, 'type').join(),
    strength: strengthsOf(row).filter(Boolean).join(' + '),
    rarity: cellsOf(row, 'rarity').join(),
  })
  const rows = table.rows.map((row) => ({ row, typed: fixes[row.line] ?? typedOf(row) }))
  const grades = rows.map(({ typed }) => readRarity(typed.rarity)).filter(Number.isFinite)
  const isGrade = straysAreSlips(grades) ? isRarity : Number.isFinite
  const width = table.header?.cells.length ?? usualWidth(table.rows)

  const entries: Entry[] = []
  const badRows: BadRow[] = []
  const notes = [...numberNotes]
  for (const { row, typed } of rows) {
    const { line } = row
    const broken = line in fixes ? undefined : (faultOfShape(row, width) ?? flawIn(row, columns))
    const facts = broken ? refuse(broken) : readFacts(typed, isGrade)
    if (facts.ok) {
      const form = cleanText(cellsOf(row, 'form').join())
      entries.push({ line, ...facts.value, form, evolution: cellsOf(row, 'evolvesInto').join() })
      notes.push(...remarksOn(typed, line))
      if (!(line in fixes) && strengthsOf(row).includes('')) {
        notes.push({ code: 'blank-part', line, value: facts.value.name })
      }
    } else badRows.push({ line, fault: facts.error, typed })
  }
  return [{ entries, badRows }, notes]
}

/** A cell too many is usually a separator inside a value, which shifts all that follows it. */
function faultOfShape({ cells, unclosed }: Row, width: number): Fault | undefined {
  if (unclosed) return 'unclosed-quote'
  return usedWidth(cells) > width ? 'extra-cells' : undefined
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)
  return Math.max(widths[Math.floor((widths.length - 1) / 2)] ?? 0, 4)
}

function readFacts(
  typed: TypedRow,
  isGrade: (value: number) => boolean,
): Result<Pick<Entry, 'name' | 'type' | 'strength' | 'grade'>, Fault> {
  const name = readName(typed.name)
  if (!name.ok) return name
  const type = readType(typed.type)
  if (!type.ok) return type
  const strength = readStrength(typed.strength)
  if (!strength.ok) return strength
  const grade = typed.rarity.trim() ? readRarity(typed.rarity) : undefined
  if (grade !== undefined && !isGrade(grade)) return refuse('bad-rarity')
  return ok({ name: name.value, type: type.value, strength: strength.value, grade })
}

/** `318.000` is 318 where every strength ends that way, and otherwise `1.125` is 1125. */
function settleMarks(
  rows: readonly Row[],
  cellsOf: (row: Row) => string[],
): Noted<(row: Row) => string[]> {
  const example = rows.find((row) => cellsOf(row).some(isAmbiguous))
  const value = example && cellsOf(example).find(isAmbiguous)
  if (!example || !value) return [cellsOf, []]

  const { line } = example
  if (!rows.flatMap(cellsOf).every((cell) => !/\d/.test(cell) || cell.endsWith('.000'))) {
    return [cellsOf, [{ code: 'thousands', line, value, result: String(readNumber(value)) }]]
  }
  const whole = (cell: string): string => cell.replace(/\.000$/, '')
  return [
    (row) => cellsOf(row).map(whole),
    [{ code: 'decimals', line, value, result: whole(value) }],
  ]
}

function remarksOn({ name, type }: TypedRow, line: number): Note[] {
  const notes: Note[] = []
  if (name.includes('\n')) notes.push({ code: 'line-break', line, value: excerpt(name) })
  if (name.includes('\uFFFD')) notes.push({ code: 'unreadable', line, value: excerpt(name) })
  if (hasHiddenCharacters(name))
    notes.push({ code: 'hidden-characters', line, value: excerpt(name) })
  const [result, second] = typesIn(type)
  if (result && second) notes.push({ code: 'first-type', line, value: excerpt(type), result })
  return notes
}
