import { ok } from '@game/lib/result'
import type { rosterContract } from '@shared/contracts/rosters'
import { ROSTER_PACK_EXTENSION } from '@shared/pictures/packs'
import { t } from '@shared/translator'
import { clipboard } from 'electron'
import { FileDialogs } from '../desktop/file-dialogs'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { exportFileName, pastedFile, readRosterFile, writeRosterFile } from './roster-files'
import { EXAMPLES, templateAdvice } from './template'

const SPREADSHEET_EXTENSIONS = 'xlsx xlsm ods xls csv tsv txt json CSV XLS XLSX'.split(' ')

export function rosterHandlers({ rosters, window }: Parts): HandlersOf<typeof rosterContract> {
  const dialogs = new FileDialogs(window, {
    name: 'rosters.dialogs.spreadsheets',
    extensions: [ROSTER_PACK_EXTENSION, ...SPREADSHEET_EXTENSIONS],
    importTitle: 'rosters.dialogs.import',
    exportTitle: 'rosters.dialogs.export',
  })
  const kinds = {
    xlsx: { name: 'rosters.dialogs.xlsx', extensions: ['xlsx'] },
    csv: { name: 'rosters.dialogs.csv', extensions: ['csv', 'tsv', 'txt'] },
  } as const
  return {
    listRosters: () => ok(rosters.list()),
    dismissRosterNotices: () => ok(rosters.dismissNotices()),
    openRoster: ({ id }) => rosters.monstersOf(id),
    saveRoster: (request) => rosters.save(request),
    deleteRoster: ({ id }) => rosters.delete(id),
    listDeletedRosters: () => ok(rosters.listDeleted()),
    bringBackRoster: ({ id }) => rosters.bringBack(id),
    chooseRosterFile: async () => {
      const file = await dialogs.chooseImport()
      return file ? readRosterFile(file) : ok(null)
    },
    pasteRoster: async () => pastedFile(await clipboard.readText()),
    exportRosterTemplate: async () => {
      const name = exportFileName(t('rosters.shelf.copyName'), 'xlsx')
      const file = await dialogs.chooseExport(name, kinds.xlsx)
      return file ? writeRosterFile(file, EXAMPLES, 'xlsx', templateAdvice()) : ok(null)
    },
    exportRoster: async ({ id, format }) => {
      const roster = rosters.open(id)
      if (!roster.ok) return roster
      const file = await dialogs.chooseExport(
        exportFileName(roster.value.name, format),
        kinds[format],
      )
      return file ? writeRosterFile(file, roster.value.monsters, format) : ok(null)
    },
  }
}
