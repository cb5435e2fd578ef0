import type { RosterRefusal } from '@shared/contracts/rosters'
import { excerpt } from '@shared/roster-files/cells'
import { FIELDS, missingFields, type Book, type Reading } from '@shared/roster-files/reading'
import { wordingWith } from '@shared/roster-files/wording'
import type { MessageKey } from '@shared/locales/language'
import { terminalText, type Values } from '@shared/translator'

type Remark<Key = MessageKey> = Key extends `rosters.terminal.${infer Name}` ? Name : never

const wording = wordingWith(terminalText)

export const say = (remark: Remark, values?: Values): string =>
  terminalText(`rosters.terminal.${remark}`, values)

export const refusalText = (refusal: RosterRefusal): string =>
  terminalText(`refusals.${refusal.code}`, { ...refusal })

/** The columns that were used, the notes, and the bad rows: a line each. */
export function remarksOn({ available, columns, notes, badRows, book }: Reading): string[] {
  const used = FIELDS.filter((field) => columns[field].length > 0).map((field) =>
    say('column', {
      field: terminalText(`rosters.fields.${field}`).toLowerCase(),
      column: columns[field].map((index) => wording.column(available, index)).join(' + '),
    }),
  )
  return [
    ...(book ? remarksOnSheets(book) : []),
    ...(used.length > 0 ? [say('columns', { list: used.join(', ') })] : []),
    ...notes.map(wording.note),
    ...badRows.map(wording.badRow),
  ]
}

function remarksOnSheets({ sheets, chosen }: Book): string[] {
  const others = sheets.filter(({ name }) => name !== chosen)
  const list = others.map(({ name }) => `“${excerpt(name)}”`).join(', ')
  return list ? [say('sheet', { name: `“${excerpt(chosen)}”`, list })] : []
}

export function askForColumns({ available, columns }: Reading): string[] {
  const list = available.map(
    ({ heading, example }, index) => `${index + 1} “${heading || example}”`,
  )
  return [
    say('available', { list: list.join(', ') }),
    ...missingFields(columns).map((field) => say('ask', { field })),
  ]
}
