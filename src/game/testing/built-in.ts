import { RosterIndex } from '@game/roster/roster-index'
import { readRoster } from '@shared/roster-files/read-roster'
import { readFileSync } from 'node:fs'

export const builtIn = new RosterIndex(readRoster(readFileSync('resources/pm.csv')).value)
