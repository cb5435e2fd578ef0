import type { FinishedDuel } from '@game/codes/duel-fields'
import type { CodeRefusal } from '@game/codes/envelope'
import { LEVELS } from '@game/duel/players'
import type { Team } from '@game/duel/team'
import type { Setup } from '@game/gauntlet/view-types'
import * as z from 'zod'
import { nothing, replying } from './define'
import { membersSchema, sourceSchema, type DuelProgress, type Source } from './duel'
import type { ReplayedRun } from './gauntlet'

const MOST_PICTURE_BYTES = 20 * 2 ** 20

export type ChallengeRefusal =
  | CodeRefusal
  | { readonly code: 'code-not-shareable' }
  | { readonly code: 'picture-not-saved'; readonly cause: string }

export type OpenedCode = {
  /** As the game writes it. */
  readonly code: string
  /** Where on this computer its roster was found: in the library, or else with a trainer. */
  readonly roster: { readonly name: string; readonly source: Source }
  /** The ids of the trainers who play with that roster. Only they can run its seed. */
  readonly trainers: readonly string[]
} & (
  | { readonly kind: 'team'; readonly team: Team }
  | ({ readonly kind: 'seed'; readonly daily: string | null } & Setup)
  | ({ readonly kind: 'duel' } & FinishedDuel)
  | ({ readonly kind: 'run'; readonly daily: string | null } & ReplayedRun)
)

export const challengeContract = {
  /** Any text may be sent. Nothing is saved. */
  openCode: replying<OpenedCode>()(z.string()),
  /** The clipboard's text, unless it is too long to be a code. `copyText` copies one. */
  pasteCode: replying<string>()(nothing),
  makeTeamCode: replying<string>()(z.object({ source: sourceSchema, members: membersSchema })),
  /** Of the present duel, once it is over. A lesson has none. */
  makeDuelCode: replying<string>()(nothing),
  /** The computer plays a team's code, or seat 1 of a duel's. `source` must have its roster. */
  startCodeDuel: replying<DuelProgress>()(
    z.object({
      text: z.string(),
      source: sourceSchema,
      members: membersSchema,
      computer: z.enum(LEVELS),
      replace: z.boolean(),
    }),
  ),
  /** `bytes` is a PNG. Replies with the file's name, or null when the player cancelled. */
  savePicture: replying<string | null>()(
    z.object({
      name: z.string().max(1000),
      bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MOST_PICTURE_BYTES),
    }),
  ),
}
