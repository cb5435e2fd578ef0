import type { Monster } from '@game/roster/monster'
import { oddsOf, plainTerms, topRollOf } from '@game/throw/throw'
import type { Note } from './reading'
import { middleOf } from './tally'
import { meantBy } from './typos'

const NEARLY_CERTAIN = 0.9
/** Each is compared with every name in the roster. */
const MOST_EVOLUTIONS_GUESSED = 20

type Listed = Monster & { readonly line: number; readonly evolution: string }

/** Classic's roll grows to fit the strongest monster, so one giant makes the rest easy to catch. */
export function noteGiant(rows: readonly Listed[]): Note[] {
  const topRoll = topRollOf(rows)
  const giant = rows.find((row) => plainTerms(row, topRoll).catchFrom === topRoll)
  if (!giant || topRoll < 2 * topRollOf([])) return []
  const chances = rows
    .filter((row) => row !== giant)
    .map((row) => oddsOf(plainTerms(row, topRoll)))
    .map(({ caught, rolls }) => caught / rolls)
  const chance = middleOf(chances)
  const result = String(Math.floor(chance * 100))
  return chance < NEARLY_CERTAIN
    ? []
    : [{ code: 'giant', line: giant.line, value: giant.name, result }]
}

/** Where an unknown evolution is a letter away from a monster's name, the note offers that name. */
export function withLikelyEvolutions(
  notes: readonly Note[],
  rows: readonly Listed[],
  column: number,
): Note[] {
  const names = rows.map(({ name }) => name)
  let guesses = 0
  return notes.map((note) => {
    if (note.code !== 'unknown-evolution' || ++guesses > MOST_EVOLUTIONS_GUESSED) return note
    const { line = 0, value: owner, result: value } = note
    const result = meantBy(
      value,
      names.filter((name) => name !== owner),
    )
    const cell = rows.find((row) => row.line === line)?.evolution.split(/([;,/|\n])/) ?? []
    const place = cell.findIndex((name) => name.trim() === value)
    if (!result || place < 0) return note
    const fixes = { [line]: { [column]: cell.with(place, result).join('') } }
    return { code: 'evolution-typo', line, value, result, fixes }
  })
}
