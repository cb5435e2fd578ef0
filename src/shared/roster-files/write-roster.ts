import type { Monster, Roster } from '@game/roster/monster'
import Papa from 'papaparse'
import { guardFormula } from './cells'
import { familyText } from './families'

export const HEADINGS = ['Name', 'Type', 'Strength', 'Rarity', 'Evolves into']
/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'

const factsOf = ({ name, type, strength, rarity }: Monster): string[] =>
  [name, type, strength, rarity].map(String)

/** `Name,Type,Strength,Rarity` lines without a header, for other programs. Formulas are guarded. */
export const plainRows = (roster: Roster): string =>
  `${Papa.unparse(
    roster.map((monster) => factsOf(monster).map(guardFormula)),
    { newline: '\n' },
  )}\n`

/** A file for spreadsheets, which reads back as the same roster. Write it as UTF-8. */
export function spreadsheetText(roster: Roster): string {
  const rows = roster.map((monster) =>
    [...factsOf(monster), familyText(monster.evolvesInto)].map(guardFormula),
  )
  // A spreadsheet may split at these as well, and find a formula after one.
  const quotes = (cell: string): boolean => /[;\t|]/.test(cell)
  return `${BYTE_ORDER_MARK}${Papa.unparse([HEADINGS, ...rows], { quotes })}\r\n`
}
