import { RosterIndex } from '@game/roster/roster-index'
import { rosterOf } from '@shared/roster-files/read-rows'
import { readText } from '@shared/roster-files/read-text'
import { readFileSync } from 'node:fs'

export const builtIn = new RosterIndex(
  rosterOf(readText(readFileSync('resources/pm.csv', 'utf8'))).value,
)
