import { ok, refuse, type Result } from '@game/result'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import { RosterIndex } from '@game/roster/roster-index'
import { readRoster } from '@shared/csv/read-roster'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const BUILT_IN = fileURLToPath(new URL('../../../resources/pm.csv', import.meta.url))

/** The roster in `file`, or the built-in one with its families; or a sentence on what is wrong. */
export function loadRoster(file: string | undefined): Result<RosterIndex, string> {
  const path = file ?? BUILT_IN
  let bytes: Uint8Array
  try {
    bytes = readFileSync(path)
  } catch (error) {
    return refuse(`Can't read ${path}: ${error instanceof Error ? error.message : String(error)}`)
  }
  const roster = readRoster(bytes)
  if (!roster.ok) {
    const { line, code } = roster.error
    return refuse(`${path}, line ${line}: ${code.replace('roster-', '').replaceAll('-', ' ')}.`)
  }
  return ok(new RosterIndex(file === undefined ? withBuiltInFamilies(roster.value) : roster.value))
}
