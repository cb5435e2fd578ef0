import type { Card } from '@game/duel/cards'
import type { Duel, DuelRefusal } from '@game/duel/duel'
import type { DuelEvent } from '@game/duel/events'
import { LESSON_IDS, type LessonId } from '@game/duel/lessons'
import { LEVELS } from '@game/duel/players'
import { moveSchema } from '@game/duel/schema'
import { TEAM_SIZE, type TeamRefusal } from '@game/duel/team'
import { MAX_CODE_UNITS } from '@game/roster/limits'
import * as z from 'zod'
import type { FileNews } from '../views'
import { id, nothing, replying } from './define'

export type DuelSetupRefusal =
  | DuelRefusal
  | TeamRefusal
  | { readonly code: 'no-duel' | 'duel-unfinished' | 'no-monsters' | 'team-name-taken' }
  | { readonly code: 'too-many-teams'; readonly most: number }

/** Where a team's monsters come from. A roster without an id is the built-in one. */
export const sourceSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('roster'), id: id.optional() }),
  z.object({ of: z.literal('trainer'), id }),
])
export type Source = z.infer<typeof sourceSchema>

/** Names of monsters, in the order in which they step in. */
export const membersSchema = z.array(z.string().max(MAX_CODE_UNITS)).max(TEAM_SIZE).readonly()

export interface NamedTeam {
  readonly name: string
  readonly members: readonly string[]
}

/** The duel that was started last, finished or not. */
export interface PresentDuel {
  readonly duel: Duel
  readonly lesson: LessonId | null
  /** It has been taken back to an earlier round. */
  readonly practice: boolean
}

export interface DuelProgress {
  readonly present: PresentDuel | null
  readonly lessonsDone: readonly LessonId[]
  /** `outdated`: the present duel was played by other rules, and is gone. */
  readonly news?: FileNews | 'outdated'
}

/** The monsters that a source can field, and the teams that were saved from it. */
export interface Pool {
  readonly cards: readonly Card[]
  readonly teams: readonly NamedTeam[]
  /** For drawing opponents. */
  readonly seed: number
}

/** Whether the player has agreed to give up an unfinished duel. */
const replace = z.boolean()
/** From the view in which the player chose. */
const turn = z.int().min(0)
const teamName = { source: sourceSchema, name: z.string() }

export const duelContract = {
  hasUnfinishedDuel: replying<boolean>()(nothing),
  viewDuels: replying<DuelProgress>()(nothing),
  dismissDuelNews: replying<DuelProgress>()(nothing),
  startDuel: replying<DuelProgress>()(
    z.object({
      source: sourceSchema,
      teams: z.tuple([membersSchema, membersSchema]).readonly(),
      computer: z.enum(LEVELS).nullable(),
      replace,
    }),
  ),
  startLesson: replying<DuelProgress>()(z.object({ lesson: z.enum(LESSON_IDS), replace })),
  playDuel: replying<DuelProgress & { readonly events: readonly DuelEvent[] }>()(
    z.object({ move: moveSchema, turn }),
  ),
  /** A lesson starts again as it was. */
  rematchDuel: replying<DuelProgress>()(z.object({ swapped: z.boolean() })),
  /** Takes a finished duel back to that turn, as practice. */
  retryDuel: replying<DuelProgress>()(z.object({ turn })),
  openPool: replying<Pool>()(sourceSchema),
  /** Replies with the source's teams. */
  saveTeam: replying<readonly NamedTeam[]>()(z.object({ ...teamName, members: membersSchema })),
  deleteTeam: replying<readonly NamedTeam[]>()(z.object(teamName)),
}
