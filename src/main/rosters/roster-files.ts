import { ok, refuse } from '@game/result'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import type { RosterFile } from '@shared/contracts/rosters'
import { sizeProblem } from '@shared/csv/file-size'
import { spreadsheetText } from '@shared/csv/write-roster'
import { rosters as words } from '@shared/locales/en/rosters'
import { reasonOf } from '@shared/reason'
import { randomUUID } from 'node:crypto'
import { readFile, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { discard, DRAFT, move } from '../saves/disk'

/** At four bytes each, these fit every file system's 255. */
const LONGEST_STEM = 50
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\.|$)/i

/** A name that Windows, macOS and Linux all take. */
export function exportFileName(rosterName: string): string {
  const allowed = rosterName.replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
  const stem = [...allowed]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  const { fileName } = words.dialogs
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${fileName} ${stem}` : stem || fileName}.csv`
}

export async function readRosterFile(file: string): Promise<Reply<RosterFile>> {
  try {
    const tooLarge = sizeProblem((await stat(file)).size)
    if (tooLarge) return refuse(tooLarge)
    return ok({ name: path.basename(file), bytes: await readFile(file) })
  } catch (error) {
    return refuse({ code: 'roster-unreadable', cause: reasonOf(error) })
  }
}

/** Replies with the file's name. An earlier file is only replaced by one that has been read back. */
export async function writeRosterFile(file: string, roster: Roster): Promise<Reply<string>> {
  const text = spreadsheetText(roster)
  const draft = path.join(path.dirname(file), `${randomUUID()}.${DRAFT}`)
  try {
    await writeFile(draft, text, { flush: true })
    if ((await readFile(draft, 'utf8')) !== text) throw new Error(words.dialogs.partial)
    move(draft, file)
    return ok(path.basename(file))
  } catch (error) {
    discard(draft)
    return refuse({ code: 'roster-not-exported', cause: reasonOf(error) })
  }
}
