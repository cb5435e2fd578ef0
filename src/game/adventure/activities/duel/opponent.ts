import * as z from 'zod'
import { HABITATS } from '../../ids'
import { MEETINGS, WANDERER_IDS } from '../../story/people'

const habitat = z.enum(HABITATS)
const rematch = z.literal(true).optional()

/** Whom a duel is against. Each kind has its rules in `opponents.ts`. */
export const opponentSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('guardian'), habitat, rematch }),
    z.object({ kind: z.literal('finale'), rematch }),
    z.object({ kind: z.literal('warden'), habitat, rematch }),
    z.object({ kind: z.literal('rival'), meeting: z.literal(MEETINGS), rematch }),
    z.object({ kind: z.literal('wanderer'), wanderer: z.enum(WANDERER_IDS), rematch }),
  ])
  .readonly()

export type Opponent = z.infer<typeof opponentSchema>
export type OpponentOf<Kind extends Opponent['kind']> = Extract<Opponent, { kind: Kind }>

/** What a save knows an opponent by: its values, in the order of their fields' names. */
export function keyOf(opponent: Opponent): string {
  return Object.entries<unknown>(opponent)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([field, value]) => (value === true ? field : String(value)))
    .join(' ')
}

export const hasBeaten = (game: { beaten: readonly string[] }, opponent: Opponent): boolean =>
  game.beaten.includes(keyOf(opponent))
