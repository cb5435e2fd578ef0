import type { RosterRefusal } from '@shared/contracts/rosters'
import { FIELDS, missingFields, type Reading } from '@shared/roster-files/reading'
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
export function remarksOn({ available, columns, notes, badRows }: Reading): string[] {
  const used = FIELDS.filter((field) => columns[field].length > 0).map((field) =>
    say('column', {
      field: terminalText(`rosters.fields.${field}`).toLowerCase(),
      column: columns[field].map((index) => wording.column(available, index)).join(' + '),
    }),
  )
  return [
    ...(used.length > 0 ? [say('columns', { list: used.join(', ') })] : []),
    ...notes.map(wording.note),
    ...badRows.map(wording.badRow),
  ]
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
