import * as z from 'zod'
import { MAX_CODE_UNITS } from '../roster/limits'
import { MONSTER_TYPES } from '../roster/monster'
import { appearanceFields } from '../roster/schema'
import { RANKS } from './cards'
import { replay, RULES_VERSION, type Duel } from './duel'
import { MOVE_KINDS, MOVES, NUMBERS, SIGNATURES, STATUSES, TRICKS } from './moves'
import { LEVELS } from './players'
import { outcomeOf, SEATS } from './position'
import { TEAM_SIZE } from './team'
import { TWIST_IDS } from './twists/twists'

const label = z.string().min(1).max(MAX_CODE_UNITS)
const count = z.int().min(0).max(999)

const card = z.object({
  name: label,
  type: label,
  strength: z.number(),
  rank: z.literal(RANKS),
  health: count.min(1),
  power: count.min(2),
  signature: z.enum(SIGNATURES),
  trick: z.enum(TRICKS),
  ...appearanceFields,
  strongAgainst: z.array(label).max(MONSTER_TYPES.length),
  isWild: z.literal(true).optional(),
  isGiant: z.literal(true).optional(),
  nickname: z.string().min(1).optional(),
})

const fighter = z
  .object({ card, maxHealth: count, health: count, trickUsed: z.boolean() })
  .refine(({ health, maxHealth }) => health <= maxHealth)

const side = z
  .object({
    team: z.array(fighter).max(TEAM_SIZE),
    active: count,
    sparks: count.max(NUMBERS.mostSparks),
    statuses: z.record(z.enum(STATUSES), count),
    twists: z.array(z.enum(TWIST_IDS)).max(TWIST_IDS.length).default([]),
    lastMove: z.enum(MOVE_KINDS).nullable().default(null),
    stay: count.default(0),
  })
  .refine(({ team, active }) => Boolean(team[active]?.health))

const position = z.object({
  round: count.min(1),
  shows: z.literal(SEATS),
  takeTurns: z.boolean(),
  sides: z.tuple([side, side]),
})

export const moveSchema = z.enum(MOVES)

/** A duel that passes can be viewed and played: every one of its moves has been replayed. */
export const duelSchema: z.ZodType<Duel> = z
  .object({
    rules: z.literal(RULES_VERSION),
    computer: z.enum(LEVELS).nullable(),
    start: position,
    moves: z.array(moveSchema),
  })
  .refine(isPlayable, { when: ({ issues }) => issues.length === 0 })

function isPlayable(duel: Duel): boolean {
  const replayed = replay(duel)
  if (!replayed.ok) return false
  if (!duel.computer) return true
  const { position, shown } = replayed.value
  const waitsForThePlayer = shown !== null || outcomeOf(position) !== null
  return duel.start.shows === 1 && !duel.start.takeTurns && waitsForThePlayer
}
