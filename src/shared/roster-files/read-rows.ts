import { ok, refuse, type Result } from '@game/lib/result'
import { MAX_MONSTERS } from '@game/roster/limits'
import type { Monster, Roster } from '@game/roster/monster'
import { describeColumns, findColumns } from './columns'
import { withDistinctNames } from './distinct-names'
import { readEntries, type Entry } from './entries'
import { excessIn } from './excess'
import { findFamilies } from './families'
import { noteNewTypes } from './new-types'
import { withRarities } from './rarities'
import {
  missingFields,
  type Columns,
  type Noted,
  type Reading,
  type ReadOptions,
  type RosterProblem,
  type SourceRow,
} from './reading'
import type { Row } from './records'
import { languageOfTypes, withSettledTypes } from './settle-types'
import { noteGiant, withLikelyEvolutions } from './suspicions'
import { findTable, TOO_MANY, usedWidth } from './table'

/** From rows of cells to monsters: the part of the reader that every kind of file shares. */
export function readRows(
  rows: Iterable<Row>,
  options: ReadOptions = {},
): Result<Reading, RosterProblem> {
  const foundTable = findTable(rows, options.header)
  if (!foundTable.ok) return foundTable
  const [table, tableNotes] = foundTable.value
  if (table.rows.length > MAX_MONSTERS) return refuse(TOO_MANY)

  const foundColumns = findColumns(table, options.columns)
  if (!foundColumns.ok) return foundColumns
  const [columns, columnNotes] = foundColumns.value

  const readable = missingFields(columns).length > 0 ? { ...table, rows: [] } : table
  const [{ entries, badRows, scales, grades }, entryNotes] = readEntries(readable, columns, options)
  const language = options.convert?.type === false ? undefined : languageOfTypes(entries)
  const [typed, typeNotes] = withSettledTypes(entries, language)
  const excess = excessIn(typed)
  if (excess) return refuse(excess)
  const [monsters, monsterNotes] = monstersOf(typed, scales.mapsRarities ? grades : [], columns)
  const newTypes = noteNewTypes(typed, columns.type[0] ?? 0, language)
  const notes = [
    ...tableNotes,
    ...columnNotes,
    ...entryNotes,
    ...typeNotes,
    ...newTypes,
    ...monsterNotes,
  ]
  notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))

  const {
    header,
    rows: [first],
  } = table
  const mentioned = new Set([...badRows, ...notes].map(({ line }) => line))
  const isOpen = ({ line }: Row) => mentioned.has(line) || options.fixes?.[line] !== undefined
  return ok({
    available: describeColumns(table),
    columns,
    monsters,
    badRows,
    notes,
    firstRow: { line: (header ?? first)?.line ?? 1, isHeader: header !== undefined },
    scales,
    sources: Object.fromEntries(table.rows.filter(isOpen).map((row) => [row.line, sourceOf(row)])),
  })
}

const sourceOf = ({ cells, text }: Row): SourceRow => ({
  cells,
  text: text ?? cells.slice(0, usedWidth(cells)).join(' | '),
})

function monstersOf(
  entries: readonly Entry[],
  gradesToMap: readonly number[],
  columns: Columns,
): Noted<Roster> {
  const [named, nameNotes] = withDistinctNames(entries)
  const [rated, rarityNotes] = withRarities(named, gradesToMap)
  const [families, familyNotes] = findFamilies(rated)
  const monsters = rated.map(({ name, type, strength, rarity, touches }): Monster => {
    const evolvesInto = [...(families.get(name) ?? [])]
    return {
      name,
      type,
      strength,
      rarity,
      ...(evolvesInto.length > 0 && { evolvesInto }),
      ...touches,
    }
  })
  const linkNotes = withLikelyEvolutions(familyNotes, rated, columns.evolvesInto[0] ?? 0)
  return [monsters, [...nameNotes, ...rarityNotes, ...linkNotes, ...noteGiant(rated)]]
}

/** The roster, unless the reading leaves the player something to decide. */
export function rosterOf(
  read: Result<Reading, RosterProblem>,
  { skipBadRows = false } = {},
): Result<Roster, RosterProblem> {
  if (!read.ok) return read
  const {
    columns,
    badRows: [badRow],
    monsters,
  } = read.value
  if (missingFields(columns).length > 0) return refuse({ code: 'roster-columns-unclear' })
  if (badRow && !skipBadRows) return refuse({ code: 'roster-bad-row', line: badRow.line })
  return monsters.length > 0 ? ok(monsters) : refuse({ code: 'roster-no-rows' })
}
