import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import type { RosterFile } from '@shared/contracts/rosters'
import { isPack, packSizeProblem } from '@shared/pictures/packs'
import { sizeProblem } from '@shared/roster-files/reading'
import { spreadsheetText } from '@shared/roster-files/write-roster'
import { t } from '@shared/translator'
import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { causeOf, headOf } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'
import { safeFileName } from '../desktop/safe-file-name'

export function exportFileName(rosterName: string): string {
  return safeFileName(rosterName, t('rosters.dialogs.fileName'), 'csv')
}

export async function readRosterFile(file: string): Promise<Reply<RosterFile>> {
  try {
    const found = await stat(file)
    const limit = found.isFile() && isPack(file, headOf(file)) ? packSizeProblem : sizeProblem
    const tooLarge = limit(found.size)
    if (tooLarge) return refuse(tooLarge)
    return ok({ name: path.basename(file), bytes: await readFile(file) })
  } catch (error) {
    return refuse({ code: 'roster-unreadable', cause: causeOf(error) })
  }
}

/** Replies with the file's name. An earlier file is only replaced by one that has been read back. */
export async function writeRosterFile(file: string, roster: Roster): Promise<Reply<string>> {
  try {
    writeVerified(file, spreadsheetText(roster))
    return ok(path.basename(file))
  } catch (error) {
    return refuse({ code: 'roster-not-exported', cause: causeOf(error) })
  }
}
