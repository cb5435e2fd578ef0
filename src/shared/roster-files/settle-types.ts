import { isStandardType } from '@game/roster/monster'
import { excerpt } from './cells'
import { capitalised, typesIn } from './monster-types'
import type { Note, Noted } from './reading'
import { byFrequency, groupsOf } from './tally'
import { typeWordOf } from './type-words'

interface Typed {
  readonly line: number
  /** The first in its cell, as it was spelled. */
  readonly type: string
  readonly typeCell: string
}

/** The language of most of the standard types, by the words that give one away. */
export function languageOfTypes(rows: readonly Typed[]): string {
  const votes = [...groupsOf(rows, ({ type }) => type)].flatMap(([typed, sharing]) => {
    const { languages = [], isDoubtful } = typeWordOf(typed) ?? {}
    const isShared = languages.includes('en') && languages.length > 1
    return isDoubtful || isShared ? [] : sharing.flatMap(() => languages)
  })
  return byFrequency(votes)[0] ?? 'en'
}

/** Gives each type one spelling. Without a language, none is translated. */
export function withSettledTypes<Row extends Typed>(
  rows: readonly Row[],
  language: string | undefined,
): Noted<Row[]> {
  const usual = usualSpellings(rows.map(({ type }) => type))
  function settled(typed: string): string {
    const { type, languages = [], isDoubtful } = typeWordOf(typed) ?? {}
    const isMeant = language && (!isDoubtful || languages.includes(language))
    if (type && (isMeant || languages.includes('en'))) return type
    return usual.get(typed.toLowerCase()) ?? typed
  }

  const firsts = [...groupsOf(rows, ({ typeCell }) => typeCell).values()].map(([row]) => row)
  const types = new Map(firsts.map(({ type }) => [type, settled(type)]))
  const typeOf = ({ type }: Typed): string => types.get(type) ?? type
  return [
    rows.map((row) => ({ ...row, type: typeOf(row) })),
    firsts.flatMap((row) => changesTo(row, typeOf(row))),
  ]
}

/** By their lower case. The commonest spelling wins, and the first of equals. */
function usualSpellings(spellings: readonly string[]): Map<string, string> {
  const rarestFirst = byFrequency(spellings).reverse()
  return new Map(rarestFirst.map((typed) => [typed.toLowerCase(), capitalised(typed)]))
}

function changesTo({ line, type, typeCell }: Typed, result: string): Note[] {
  const about = { line, value: excerpt(typeCell), result }
  const notes: Note[] = []
  if (typesIn(typeCell).length > 1) notes.push({ code: 'first-type', ...about })
  else if (/[(（]/.test(typeCell)) notes.push({ code: 'type-remark', ...about })
  if (isStandardType(result) && !typeWordOf(type)?.languages.includes('en')) {
    notes.push({ code: 'translated', ...about, value: type })
  }
  return notes.length > 0 || typeCell === result ? notes : [{ code: 'respelled', ...about }]
}
