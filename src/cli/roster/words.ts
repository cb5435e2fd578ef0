import type { RosterRefusal } from '@shared/contracts/rosters'
import { FIELDS, missingFields, type Reading } from '@shared/roster-files/reading'
import { wordingWith } from '@shared/roster-files/wording'
import { rosterRefusals as refusals, rosters } from '@shared/locales/en/rosters'
import { createI18n } from 'vue-i18n'

const messages = { en: { rosters, refusals } }
const { global: catalogue } = createI18n({ legacy: false, locale: 'en', messages })
const wording = wordingWith((key, values) => catalogue.t(key, values))

export const say = (key: keyof typeof rosters.terminal, values = {}): string =>
  catalogue.t(`rosters.terminal.${key}`, values)

export const refusalText = (refusal: RosterRefusal): string =>
  catalogue.t(`refusals.${refusal.code}`, { ...refusal })

/** The columns that were used, the notes, and the bad rows: a line each. */
export function remarksOn({ available, columns, notes, badRows }: Reading): string[] {
  const used = FIELDS.filter((field) => columns[field].length > 0).map((field) =>
    say('column', {
      field: rosters.fields[field].toLowerCase(),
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
