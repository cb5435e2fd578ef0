import { ok, refuse, type Result } from '@game/lib/result'
import { MAX_MONSTERS } from '@game/roster/limits'
import type { Monster, Roster } from '@game/roster/monster'
import { describeColumns, findColumns } from './columns'
import { withDistinctNames } from './distinct-names'
import { readEntries, type Entry } from './entries'
import { excessIn } from './excess'
import { findFamilies } from './families'
import { noteNewTypes } from './monster-types'
import { withRarities } from './rarities'
import {
  missingFields,
  type Noted,
  type Reading,
  type ReadOptions,
  type RosterProblem,
} from './reading'
import type { Row } from './records'
import { findTable, TOO_MANY } from './table'

/** From rows of cells to monsters: the part of the reader that every kind of file shares. */
export function readRows(
  rows: Iterable<Row>,
  options: ReadOptions = {},
): Result<Reading, RosterProblem> {
  const foundTable = findTable(rows)
  if (!foundTable.ok) return foundTable
  const [table, tableNotes] = foundTable.value
  if (table.rows.length > MAX_MONSTERS) return refuse(TOO_MANY)

  const foundColumns = findColumns(table, options.columns)
  if (!foundColumns.ok) return foundColumns
  const [columns, columnNotes] = foundColumns.value

  const readable = missingFields(columns).length > 0 ? { rows: [] } : table
  const [{ entries, badRows }, entryNotes] = readEntries(readable, columns, options.fixes)
  const excess = excessIn(entries)
  if (excess) return refuse(excess)
  const [monsters, monsterNotes] = monstersOf(entries)
  const notes = [...tableNotes, ...columnNotes, ...entryNotes, ...monsterNotes]
  notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
  return ok({ available: describeColumns(table), columns, monsters, badRows, notes })
}

function monstersOf(entries: readonly Entry[]): Noted<Roster> {
  const [named, nameNotes] = withDistinctNames(entries)
  const [rated, rarityNotes] = withRarities(named)
  const [families, familyNotes] = findFamilies(rated)
  const monsters = rated.map(({ name, type, strength, rarity }): Monster => {
    const evolvesInto = [...(families.get(name) ?? [])]
    return { name, type, strength, rarity, ...(evolvesInto.length > 0 && { evolvesInto }) }
  })
  return [monsters, [...nameNotes, ...rarityNotes, ...noteNewTypes(entries), ...familyNotes]]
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
