import { ok, refuse } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import type { ExportFormat, RosterFile } from '@shared/contracts/rosters'
import { isPack, packSizeProblem } from '@shared/pictures/packs'
import { sizeProblem } from '@shared/roster-files/reading'
import type { Advice } from '@shared/roster-files/workbooks/write-workbook'
import { spreadsheetText } from '@shared/roster-files/write-roster'
import { t } from '@shared/translator'
import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { causeOf, headOf } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'
import { safeFileName } from '../desktop/safe-file-name'

export function exportFileName(rosterName: string, format: ExportFormat): string {
  return safeFileName(rosterName, t('rosters.dialogs.fileName'), format)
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

/** A spreadsheet copies its cells as text, with tabs between them. */
export function pastedFile(text: string): Reply<RosterFile> {
  if (!/[\t,;|]/.test(text)) return refuse({ code: 'roster-nothing-copied' })
  const tooLarge = sizeProblem(Buffer.byteLength(text))
  return tooLarge
    ? refuse(tooLarge)
    : ok({ name: t('rosters.shelf.pasted'), bytes: Buffer.from(text) })
}

/** Replies with the file's name. An earlier file is only replaced by one that has been read back. */
export async function writeRosterFile(
  file: string,
  roster: Roster,
  format: ExportFormat,
  advice?: Advice,
): Promise<Reply<string>> {
  try {
    writeVerified(
      file,
      format === 'csv' ? spreadsheetText(roster) : await workbookOf(roster, advice),
    )
    return ok(path.basename(file))
  } catch (error) {
    return refuse({ code: 'roster-not-exported', cause: causeOf(error) })
  }
}

async function workbookOf(roster: Roster, advice?: Advice): Promise<Uint8Array> {
  const { workbookBytes } = await import('@shared/roster-files/workbooks/write-workbook')
  return workbookBytes(roster, t('rosters.workbook.monsters'), advice)
}
