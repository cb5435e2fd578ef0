import { ok } from '@game/lib/result'
import type { rosterContract } from '@shared/contracts/rosters'
import { ROSTER_PACK_EXTENSION } from '@shared/pictures/packs'
import { t } from '@shared/translator'
import { FileDialogs } from '../desktop/file-dialogs'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { exportFileName, readRosterFile, writeRosterFile } from './roster-files'

export function rosterHandlers({ rosters, window }: Parts): HandlersOf<typeof rosterContract> {
  const dialogs = new FileDialogs(window, {
    name: t('rosters.dialogs.tables'),
    extensions: ['csv', 'tsv', 'txt', 'CSV', ROSTER_PACK_EXTENSION],
    importTitle: t('rosters.dialogs.import'),
    exportTitle: t('rosters.dialogs.export'),
  })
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
    exportRoster: async ({ id }) => {
      const roster = rosters.open(id)
      if (!roster.ok) return roster
      const file = await dialogs.chooseExport(exportFileName(roster.value.name))
      return file ? writeRosterFile(file, roster.value.monsters) : ok(null)
    },
  }
}
