import type { Roster } from '@game/roster/monster'
import { rosterSchema } from '@game/roster/schema'
import * as z from 'zod'
import type { RosterProblem } from '../roster-files/reading'
import type { CopyNews } from '../storage'
import type { LoadProblem } from '../views'
import { id, nothing, replying } from './define'

export type RosterRefusal =
  | RosterProblem
  | {
      readonly code: 'roster-unreadable' | 'roster-unavailable' | 'roster-not-exported'
      readonly cause: string
    }
  | { readonly code: 'no-such-roster' | 'roster-nothing-copied' }

export interface RosterSummary {
  /** The built-in roster has none. */
  readonly id?: string
  readonly name: string
  readonly count: number
  readonly typeCount: number
  /** A few monsters to show on its cover. */
  readonly faces: Roster
  /** Milliseconds since 1970. The built-in roster has none. */
  readonly savedAt?: number
}

export interface DeletedRoster extends RosterSummary {
  readonly id: string
  readonly deletedAt?: number
}

/** Why a roster is not listed, or what was done about its copies. */
export interface RosterNotice {
  readonly id: string
  readonly what: LoadProblem['cause'] | CopyNews | 'found'
  /** If any of its files still gives one. */
  readonly name?: string
  readonly reason?: string
}

export interface RosterList {
  /** The built-in roster, then the player's own, the latest first. */
  readonly rosters: readonly RosterSummary[]
  readonly notices: readonly RosterNotice[]
}

export interface RosterFile {
  /** Without its folder. */
  readonly name: string
  readonly bytes: Uint8Array
}

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** Without an id, the built-in roster. */
const anyRoster = z.object({ id: id.optional() })

export const rosterContract = {
  listRosters: replying<RosterList>()(nothing),
  dismissRosterNotices: replying<RosterList>()(nothing),
  openRoster: replying<Roster>()(anyRoster),
  /** Without an id, makes a new roster. Replies with the id. */
  saveRoster: replying<string>()(
    z.object({ id: id.optional(), name: z.string(), monsters: rosterSchema }),
  ),
  deleteRoster: replying<null>()(z.object({ id })),
  /** The one deleted last comes first. */
  listDeletedRosters: replying<readonly DeletedRoster[]>()(nothing),
  bringBackRoster: replying<null>()(z.object({ id })),
  /** Null when the player cancels the dialog. */
  chooseRosterFile: replying<RosterFile | null>()(nothing),
  /** The clipboard's text, as a file. */
  pasteRoster: replying<RosterFile>()(nothing),
  /** Replies with the name of the file, or null when the player cancels the dialog. */
  exportRoster: replying<string | null>()(anyRoster.extend({ format: z.enum(EXPORT_FORMATS) })),
  /** A workbook to fill in. Replies as `exportRoster` does. */
  exportRosterTemplate: replying<string | null>()(nothing),
}
