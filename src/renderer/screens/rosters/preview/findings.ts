import type { Roster } from '@game/roster/monster'
import { rankStrengths } from '@game/roster/strengths'
import type { BadRow, Fault, Fixes, Note, TypedRow } from '@shared/roster-files/reading'
import { groupsOf } from '@shared/roster-files/tally'

/** The notes that ask the player something, in the order in which they are shown. */
const QUESTIONS: readonly Note['code'][] = ['unknown-header', 'typo', 'evolution-typo', 'giant']

/** The faults that one value mends for many rows. Names must differ, so theirs are not here. */
const FACT_AT_FAULT: Partial<Record<Fault, Exclude<keyof TypedRow, 'name'>>> = {
  'no-type': 'type',
  'long-type': 'type',
  'no-strength': 'strength',
  'bad-strength': 'strength',
  'huge-strength': 'strength',
  'bad-rarity': 'rarity',
}

export const isQuestion = ({ code }: Note): boolean => QUESTIONS.includes(code)

/** Rows with one fault, apart from those for which there is a suggestion. */
export const problemGroups = (rows: readonly BadRow[]) =>
  groupsOf(rows, ({ fault, suggestion }) => (suggestion ? `${fault}, suggested` : fault))

/** Notes of one kind. Questions come first, and then what concerns the whole file. */
export function noteGroups(notes: readonly Note[]) {
  const rank = (note: Note) => (isQuestion(note) ? QUESTIONS.indexOf(note.code) : QUESTIONS.length)
  return groupsOf(
    notes.toSorted((a, b) => rank(a) - rank(b)),
    ({ code }) => code,
  )
}

/** The first monster whose strength in Adventure is not the one that was typed. */
export function firstReranked(monsters: Roster) {
  const ranked = rankStrengths(monsters)
  const monster = monsters.find(({ strength }) => ranked.get(strength) !== strength)
  return (
    monster && { name: monster.name, typed: monster.strength, played: ranked.get(monster.strength) }
  )
}

export const suggestedFixes = (rows: readonly BadRow[]): Fixes =>
  Object.fromEntries(
    rows.flatMap(({ line, suggestion }) => (suggestion ? [[line, suggestion.fix]] : [])),
  )

/** The other rows that have the same mistake in the same fact as the one on this line. */
export function twinsOf(line: number, rows: readonly BadRow[]) {
  const row = rows.find((other) => other.line === line)
  const fact = row && FACT_AT_FAULT[row.fault]
  if (!fact) return undefined
  const isTwin = (other: BadRow): boolean =>
    other !== row && other.fault === row.fault && other.typed[fact] === row.typed[fact]
  const lines = rows.filter(isTwin).map((twin) => twin.line)
  return lines.length > 0 ? { fact, lines } : undefined
}

/** Later fixes on top of earlier ones, cell by cell. */
export function merged(earlier: Fixes, later: Fixes): Fixes {
  const lines = Object.keys(later).map(Number)
  return {
    ...earlier,
    ...Object.fromEntries(lines.map((line) => [line, { ...earlier[line], ...later[line] }])),
  }
}
