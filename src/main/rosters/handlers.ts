import { ok } from '@game/result'
import type { rosterContract } from '@shared/contracts/rosters'
import type { HandlersOf } from '../gateway'
import type { Parts } from '../handlers'
import { RosterDialogs } from './roster-dialogs'
import { exportFileName, readRosterFile, writeRosterFile } from './roster-files'

export function rosterHandlers({ rosters }: Parts): HandlersOf<typeof rosterContract> {
  const dialogs = new RosterDialogs()
  return {
    listRosters: () => ok(rosters.list()),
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
    setRosterUnsaved: (unsaved) => {
      dialogs.askBeforeClosing(unsaved)
      return ok(null)
    },
  }
}
