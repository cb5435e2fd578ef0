import type { RosterProblem } from '../csv/read-roster'

export type RosterRefusal = RosterProblem

export const rosterContract = {}
