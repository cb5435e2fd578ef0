import { MAX_DESCRIPTION_LENGTH } from '@game/roster/description'
import { MAX_LABEL_LENGTH, MAX_STRENGTH } from '@game/roster/limits'
import type { MessageKey } from '../locales/language'
import { formatNumber, type Values } from '../translator'
import { excerpt } from './cells'
import type { BadRow, Column, Fault, Note } from './reading'

/** Puts what the reader found into words, alike in the app and in a terminal. */
export function wordingWith(t: (key: MessageKey, values: Values) => string) {
  const atLine = (line: number | undefined, text: string): string =>
    line === undefined ? text : t('rosters.atLine', { line, text })

  const fault = (code: Fault, { strength = '', rarity = '' } = {}): string =>
    t(`rosters.faults.${code}`, {
      strength: excerpt(strength),
      rarity: excerpt(rarity),
      longest: MAX_LABEL_LENGTH,
      strongest: formatNumber(MAX_STRENGTH),
    })

  const remark = (note: Note): string =>
    t(`rosters.notes.${note.code}`, { ...note, longest: MAX_DESCRIPTION_LENGTH })

  function problem({ fault: code, typed, suggestion }: BadRow): string {
    const text = fault(code, typed)
    return suggestion ? t('rosters.suggested', { text, value: suggestion.value }) : text
  }

  return {
    fault,
    problem,
    note: (note: Note): string => atLine(note.line, remark(note)),
    badRow: (row: BadRow): string => atLine(row.line, problem(row)),
    /** With the monster's name, for where the file is not open beside it. */
    namedBadRow(row: BadRow): string {
      const name = excerpt(row.typed.name)
      const text = problem(row)
      return name ? t('rosters.atMonster', { line: row.line, name, text }) : atLine(row.line, text)
    },
    column: (available: readonly Column[], index: number): string =>
      available[index]?.heading || t('rosters.numberedColumn', { number: index + 1 }),
  }
}
