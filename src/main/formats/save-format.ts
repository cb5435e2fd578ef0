import { adventureGameSchema } from '@game/adventure/state'
import { bestRunsSchema, runSchema, type Run } from '@game/arcade/schema'
import { classicGameSchema } from '@game/classic/schema'
import { gauntletSchema } from '@game/gauntlet/schema'
import type { Roster } from '@game/roster/monster'
import type { RosterIndex } from '@game/roster/roster-index'
import { rosterSchema } from '@game/roster/schema'
import { loadGame } from '@game/rule-sets'
import { lookSchema } from '@game/trainer/look-schema'
import { checkName } from '@game/trainer/name'
import * as z from 'zod'
import type { SaveFormat } from './migrations'

/** A date has four digits for its year, in every time zone. */
export const LATEST_TIME = Date.UTC(9999, 0)

const savedStateSchema = z
  .object({
    format: z.int(),
    /** Bounded so that there is always a next one. */
    sequence: z
      .int()
      .min(1)
      .max(2 ** 48),
    name: z.string().refine((name) => checkName(name).ok),
    look: lookSchema,
    /** Milliseconds since 1970. */
    playedAt: z.int().min(0).max(LATEST_TIME),
    game: z.discriminatedUnion('rules', [classicGameSchema, adventureGameSchema]),
    bestRuns: bestRunsSchema,
    /** Absent until the trainer's first run. */
    gauntlet: gauntletSchema.optional(),
  })
  .readonly()

const savedRosterSchema = z.object({ monsters: rosterSchema })
const savedReplaySchema = z.object({ run: runSchema })

const libraryRosterSchema = z.object({
  format: z.int(),
  sequence: z.int().min(1),
  /** Milliseconds since 1970. */
  savedAt: z.int(),
  name: z.string(),
  monsters: rosterSchema,
})

/** The settings are salvaged one by one, so that one impossible value does not cost the rest. */
export const savedSettingsSchema = z.object({
  format: z.int(),
  sequence: z.int(),
  settings: z.unknown(),
})

export type SavedState = z.infer<typeof savedStateSchema>
export type LibraryRoster = z.infer<typeof libraryRosterSchema>
export type SavedSettings = z.infer<typeof savedSettingsSchema>

/** What a trainer is, without the bookkeeping that each save adds. */
export type Trainer = Omit<SavedState, 'format' | 'sequence'>

/** A trainer with all that it needs, as it is created, exported and imported. */
export interface WholeTrainer {
  readonly trainer: Trainer
  readonly roster: Roster
  /** By the ids that the trainer's best runs give. */
  readonly replays: ReadonlyMap<string, Run>
}

/** Undefined unless the state is valid, and the roster has all that it names. */
export function parseState(
  format: SaveFormat,
  roster: RosterIndex,
  stored: unknown,
): SavedState | undefined {
  const state = format.parse('state', savedStateSchema, stored, roster)
  const game = state && loadGame(state.game, roster)
  return game && { ...state, game }
}

export const parseRoster = (format: SaveFormat, stored: unknown): Roster | undefined =>
  format.parse('roster', savedRosterSchema, stored)?.monsters

export const parseReplay = (format: SaveFormat, stored: unknown): Run | undefined =>
  format.parse('replay', savedReplaySchema, stored)?.run

export const parseLibraryRoster = (
  format: SaveFormat,
  stored: unknown,
): LibraryRoster | undefined => format.parse('libraryRoster', libraryRosterSchema, stored)
