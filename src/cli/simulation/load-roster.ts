import { ok, refuse, type Result } from '@game/lib/result'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import { RosterIndex } from '@game/roster/roster-index'
import { rosterOf } from '@shared/roster-files/read-rows'
import { readText } from '@shared/roster-files/read-text'
import { fileURLToPath } from 'node:url'
import { readBytes } from '../roster/read-file'
import { refusalText, say } from '../roster/words'

const BUILT_IN = fileURLToPath(new URL('../../../resources/pm.csv', import.meta.url))

/** The roster in `file`, or the built-in one with its families; or a sentence on what is wrong. */
export async function loadRoster(file: string | undefined): Promise<Result<RosterIndex, string>> {
  const path = file ?? BUILT_IN
  const bytes = await readBytes(path)
  if (!bytes.ok) return refuse(`Can't read ${path}. ${refusalText(bytes.error)}`)
  const roster =
    file === undefined
      ? rosterOf(readText(new TextDecoder().decode(bytes.value)))
      : await (await import('@shared/roster-files/read-roster')).readRoster(bytes.value)
  if (!roster.ok) {
    const { error } = roster
    const cause =
      error.code === 'roster-bad-row' ? `, line ${error.line}: bad row.` : `: ${refusalText(error)}`
    return refuse(`${path}${cause}\n${say('seeRoster')}`)
  }
  return ok(new RosterIndex(file === undefined ? withBuiltInFamilies(roster.value) : roster.value))
}
