import { ok } from '@game/lib/result'
import type { rosterContract } from '@shared/contracts/rosters'
import type { HandlersOf } from '../ipc'
import type { Parts } from '../services'
import { RosterDialogs } from './roster-dialogs'
import { exportFileName, readRosterFile, writeRosterFile } from './roster-files'

export function rosterHandlers({ rosters, window }: Parts): HandlersOf<typeof rosterContract> {
  const dialogs = new RosterDialogs(window)
  return {
    listRosters: () => ok(rosters.list()),
    dismissRosterNotices: () => ok(rosters.dismissNotices()),
    openRoster: ({ id }) => rosters.monstersOf(id),
    saveRoster: (request) => rosters.save(request),
    deleteRoster: ({ id }) => rosters.delete(id),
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
