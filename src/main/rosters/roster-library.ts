import { ok } from '@game/result'
import { withBuiltInFamilies } from '@game/roster/built-in-families'
import type { Roster } from '@game/roster/monster'
import type { Reply } from '@shared/contract'
import { readRoster } from '@shared/csv/read-roster'
import { readFileSync } from 'node:fs'

/** The rosters that a new trainer can start on. */
export class RosterLibrary {
  constructor(
    private readonly userData: string,
    private readonly builtInFile: string,
  ) {}

  /** Without an id, the built-in roster. */
  monstersOf(_id?: string): Reply<Roster> {
    const read = readRoster(readFileSync(this.builtInFile))
    return read.ok ? ok(withBuiltInFamilies(read.value)) : read
  }
}
