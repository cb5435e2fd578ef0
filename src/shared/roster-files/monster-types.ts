import { MAX_CODE_UNITS } from '@game/roster/limits'
import { cleanText } from './cells'
import { typeWordOf } from './type-words'

const REMARK = /\([^)]*\)?/g

/** The types in a cell such as `Grass/Poison`, `['grass', 'poison']` or `Spirit (marsh)`. */
export function typesIn(cell: string): string[] {
  if (cell.length > MAX_CODE_UNITS) return [cell]
  const plain = cell.normalize('NFKC')
  const list = plain.includes('[') ? plain.replace(/[[\]'"]/g, '') : plain
  const outside = split(list.replace(REMARK, ''))
  return outside.length > 0 ? outside : split(list.replace(/[()]/g, ''))
}

const split = (list: string): string[] =>
  list
    .split(/[/,;|、]/)
    .map(cleanText)
    .filter(Boolean)

export const namesStandardType = (cell: string): boolean =>
  typeWordOf(typesIn(cell)[0] ?? '') !== undefined

/** A word in small letters gets capitals. One that has any, such as "DNA", stays as it is. */
export function capitalised(type: string): string {
  if (type !== type.toLowerCase()) return type
  const upper = (letter: string): string =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter
  return type.replace(/(?<=^|[ -])\p{L}/gu, upper).normalize()
}
