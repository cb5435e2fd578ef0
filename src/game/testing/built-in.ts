import { RosterIndex } from '@game/roster/roster-index'
import { readRoster } from '@shared/csv/read-roster'
import { readFileSync } from 'node:fs'

export const builtIn = new RosterIndex(readRoster(readFileSync('resources/pm.csv')).value)
