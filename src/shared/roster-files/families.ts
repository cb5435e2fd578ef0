import Papa from 'papaparse'
import { cleanText, excerpt } from './cells'
import type { Note, Noted } from './reading'

const FAMILY_SEPARATOR = ';'
const ANY_SEPARATOR = /[;,/|\n]| or /
const NOBODY = /^(-+|–|—|none|no|n\/a|na|nan|null)?$/i

interface Relative {
  readonly line: number
  readonly name: string
  /** Other rows may still call it by this. */
  readonly formerName?: string
  readonly evolution: string
}

/** What each name evolves into. A link to an unknown name, or back round a cycle, is left out. */
export function findFamilies(rows: readonly Relative[]): Noted<Map<string, Set<string>>> {
  const evolving = rows.filter(({ evolution }) => evolution)
  if (evolving.length === 0) return [new Map(), []]

  const names = new Set(rows.map(({ name }) => name))
  const byLowerCase = new Map(rows.toReversed().map(({ name }) => [name.toLowerCase(), name]))
  for (const { name, formerName } of rows) {
    const key = formerName?.toLowerCase()
    if (key && !byLowerCase.has(key)) byLowerCase.set(key, name)
  }
  const find = (typed: string): string | undefined =>
    names.has(typed) ? typed : byLowerCase.get(typed.toLowerCase())

  const notes: Note[] = []
  const links = new Map<string, Set<string>>()
  for (const { line, name, evolution } of evolving) {
    const listed = namesListed(cleanText(evolution), find)
    links.set(name, new Set(listed.flatMap((typed) => find(typed) ?? [])))
    const unknown = listed.filter((typed) => !find(typed) && !NOBODY.test(typed)).join(', ')
    if (unknown)
      notes.push({ code: 'unknown-evolution', line, value: name, result: excerpt(unknown) })
  }

  const lines = new Map(evolving.map(({ name, line }) => [name, line]))
  for (const [value, result] of cutCycles(links)) {
    notes.push({ code: 'cycle', line: lines.get(value), value, result })
  }
  return [links, notes]
}

/** Several names in one cell, as `findFamilies` reads them. */
export const familyText = (names: readonly string[] = []): string =>
  Papa.unparse([names], { delimiter: FAMILY_SEPARATOR })

export const countListed = (cell: string): number => (cell ? cell.split(ANY_SEPARATOR).length : 0)

/** A name may itself hold a separator, so a cell is only split loosely as a last resort. */
function namesListed(cell: string, find: (typed: string) => string | undefined): string[] {
  const { data } = Papa.parse<string[]>(cell, { delimiter: FAMILY_SEPARATOR, newline: '\r' })
  const strict = data.flat().map((name) => name.trim())
  if (strict.every(find)) return strict
  if (find(cell) || NOBODY.test(cell)) return [cell]
  return cell.split(ANY_SEPARATOR).map((name) => name.trim())
}

/** Removes, and returns, each link that leads back. No recursion: a family can be 20,000 deep. */
function cutCycles(links: Map<string, Set<string>>): [string, string][] {
  const cut: [string, string][] = []
  const states = new Map<string, 'on-path' | 'done'>()
  const path: { name: string; next: Iterator<string, undefined> }[] = []
  function enter(name: string): void {
    states.set(name, 'on-path')
    path.push({ name, next: (links.get(name) ?? new Set<string>()).values() })
  }

  for (const root of links.keys()) {
    if (!states.has(root)) enter(root)
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const { value: target } = step.next.next()
      if (target === undefined) {
        states.set(step.name, 'done')
        path.pop()
      } else if (states.get(target) === 'on-path') {
        links.get(step.name)?.delete(target)
        cut.push([step.name, target])
      } else if (!states.has(target)) enter(target)
    }
  }
  return cut
}
