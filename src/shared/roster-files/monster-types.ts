import { MAX_CODE_UNITS } from '@game/roster/limits'
import { isStandardType, MONSTER_TYPES } from '@game/roster/monster'
import { cleanText } from './cells'
import type { Note } from './reading'

/** The types in a cell such as `grass`, `Grass/Poison` or `['grass', 'poison']`, capitalised. */
export function typesIn(cell: string): string[] {
  if (cell.length > MAX_CODE_UNITS) return [cell]
  const plain = cell.normalize('NFKC')
  const list = plain.includes('[') ? plain.replace(/[[\]'"]/g, '') : plain
  return list
    .split(/[/,;|]/)
    .map(cleanText)
    .filter(Boolean)
    .map(capitalise)
    .map(withoutFullStop)
}

export const namesStandardType = (cell: string): boolean => isStandardType(typesIn(cell)[0] ?? '')

const withoutFullStop = (type: string): string =>
  type.endsWith('.') && isStandardType(type.slice(0, -1)) ? type.slice(0, -1) : type

function capitalise(type: string): string {
  const upper = (letter: string): string =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter
  return type
    .toLowerCase()
    .replace(/(?<=^|[ -])\p{L}/gu, upper)
    .normalize()
}

/** A note for each type outside the standard ones, at the line where it first appears. */
export function noteNewTypes(rows: readonly { line: number; type: string }[]): Note[] {
  const seen = new Set<string>(MONSTER_TYPES)
  return rows.flatMap(({ line, type: value }): Note[] => {
    if (seen.has(value)) return []
    seen.add(value)
    const result = MONSTER_TYPES.find((standard) => looksLike(value, standard))
    return [result ? { code: 'typo', line, value, result } : { code: 'new-type', line, value }]
  })
}

const looksLike = (typed: string, standard: string): boolean =>
  isWithinEdits(typed.toLowerCase(), standard.toLowerCase(), standard.length > 6 ? 2 : 1)

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), edits)
  const after = (fromA: number, fromB: number): boolean =>
    isWithinEdits(a.slice(fromA), b.slice(fromB), edits - 1)
  const swapped = a[0] === b[1] && a[1] === b[0]
  return after(1, 0) || after(0, 1) || after(1, 1) || (swapped && after(2, 2))
}
