import { refuse } from '@game/lib/result'
import type { Touches } from '@game/roster/monster'
import { cleanText, excerpt, hasHiddenCharacters } from './cells'
import { readFacts, type Facts } from './facts'
import { readRarity } from './rarities'
import type { BadRow, Columns, Field, Note, Noted, ReadOptions, Scales } from './reading'
import type { Row } from './records'
import { findScales } from './scales'
import { shapeCheckFor } from './shapes'
import { suggestionFor } from './suggestions'
import type { Table } from './table'
import { readTouches } from './touches'
import { cellsOf, typedOf, withFix } from './typed-row'

/** A sound row, before it is compared with the others. */
export interface Entry extends Facts {
  readonly line: number
  /** What the file calls it, where a fix has changed that. Other rows may evolve into it. */
  readonly formerName?: string
  readonly typeCell: string
  readonly form: string
  readonly evolution: string
  readonly touches: Touches
}

interface Sorted {
  readonly entries: readonly Entry[]
  readonly badRows: readonly BadRow[]
  readonly scales: Scales
  /** Every rarity in the file, so that a row's other faults don't move the scale. */
  readonly grades: readonly number[]
}

/** Sorts the rows into entries and bad rows. */
export function readEntries(table: Table, columns: Columns, options: ReadOptions): Noted<Sorted> {
  const faultOfShape = shapeCheckFor(table, columns)
  const rows = table.rows.map((original) => {
    const fix = options.fixes?.[original.line]
    const row = { ...original, cells: withFix(original.cells, fix) }
    const broken = fix ? undefined : faultOfShape(row)
    return { original, broken, typed: typedOf(row.cells, columns), ...row }
  })
  const aligned = rows.filter(({ broken }) => !broken)
  const [scales, scaleNotes] = findScales(aligned, options.convert)

  const entries: Entry[] = []
  const badRows: BadRow[] = []
  const notes = [...scaleNotes]
  for (const row of rows) {
    const { line, typed, broken, original } = row
    const facts = broken ? refuse(broken) : readFacts(typed, scales)
    if (facts.ok) {
      const [entry, remarks] = entryOf(row, facts.value, columns)
      const isFixed = row.cells !== original.cells
      const formerName = isFixed ? cleanText(typedOf(original.cells, columns).name) : undefined
      entries.push({ formerName, ...entry })
      notes.push(...remarks)
    } else {
      const suggestion = suggestionFor(row, facts.error, { columns, scales, width: table.width })
      badRows.push({ line, fault: facts.error, typed, suggestion })
    }
  }
  const grades = aligned.map(({ typed }) => readRarity(typed.rarity)).filter(Number.isFinite)
  const worded = aligned.find(
    ({ typed }) => /^\p{L}/u.test(typed.rarity) && readRarity(typed.rarity),
  )
  if (worded) {
    const { line, typed } = worded
    const result = String(readRarity(typed.rarity))
    notes.push({ code: 'rarity-words', line, value: excerpt(typed.rarity), result })
  }
  return [{ entries, badRows, scales, grades }, notes]
}

function entryOf({ line, cells }: Row, facts: Facts, columns: Columns): Noted<Entry> {
  const cellOf = (field: Field): string => cellsOf(cells, columns, field).join()
  const [touches, touchNotes] = readTouches(cellOf, line)
  const entry = {
    line,
    typeCell: cellOf('type'),
    form: cleanText(cellOf('form')),
    evolution: cellOf('evolvesInto'),
    touches,
    ...facts,
  }
  const notes = [...remarksOnName(cellOf('name'), line), ...touchNotes]
  if (cellsOf(cells, columns, 'strength').includes('')) {
    notes.push({ code: 'blank-part', line, value: facts.name })
  }
  return [entry, notes]
}

function remarksOnName(name: string, line: number): Note[] {
  const codes = [
    name.includes('\n') && ('line-break' as const),
    name.includes('\uFFFD') && ('unreadable' as const),
    hasHiddenCharacters(name) && ('hidden-characters' as const),
  ]
  return codes.flatMap((code) => (code ? { code, line, value: excerpt(name) } : []))
}
