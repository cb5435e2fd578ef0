import type { Card } from './cards'
import { MOVES, NUMBERS, swapSlot } from './moves'
import type { Action, Move, MoveKind, Status } from './moves'
import { spareHealth, type Team } from './team'
import { ruleOf, type TwistId } from './twists/twists'

/** Against the computer, the player has seat 0. */
export type Seat = 0 | 1
export type Pair<Each> = readonly [Each, Each]
export const SEATS = [0, 1] as const

export interface Fighter {
  readonly card: Card
  readonly maxHealth: number
  /** At 0 it has fainted. */
  readonly health: number
  readonly trickUsed: boolean
}

/** 0 where absent. Burn and snare count the rounds that they have left; the others are 1. */
export type Statuses = Readonly<Record<Status, number>>

export interface Side {
  /** A monster keeps its slot for the whole duel. */
  readonly team: readonly Fighter[]
  readonly active: number
  readonly sparks: number
  /** The active monster's. */
  readonly statuses: Statuses
  /** What the active monster did last round. Null if it was stopped, or has just come in. */
  readonly lastMove: MoveKind | null
  /** How many rounds have ended with the active monster in the ring. */
  readonly stay: number
  /** They act in this order. */
  readonly twists: readonly TwistId[]
}

/** A duel between two rounds. It is plain JSON, and both players see all of it. */
export interface Position {
  /** The round about to be played, from 1. */
  readonly round: number
  /** Who shows a move this round. The other answers. */
  readonly shows: Seat
  readonly takeTurns: boolean
  readonly sides: Pair<Side>
}

/** The seat that won, or a draw. */
export type Outcome = Seat | 'draw'

export type MoveRefusal =
  | 'needs-sparks'
  | 'trick-used'
  | 'guarded-last-round'
  | 'snared'
  | 'already-active'
  | 'fainted'
  | 'empty-slot'

export const NO_STATUSES: Statuses = { burn: 0, soak: 0, snare: 0, rally: 0, poise: 0 }

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0)

/** Two teams under the plain rules. */
export function startPosition([first, second]: Pair<Team>, takeTurns: boolean): Position {
  return openingPosition([startSide(first), startSide(second)], takeTurns)
}

/** Seat 1 shows first: every round, or every other if they take turns. */
export function openingPosition(sides: Pair<Side>, takeTurns = false): Position {
  return { round: 1, shows: 1, takeTurns, sides }
}

export interface SideSetup {
  readonly twists?: readonly TwistId[]
  /** Added to each member's health. By default, 1 for each unspent point of the usual cap. */
  readonly spare?: number
}

export function startSide(
  team: Team,
  { twists = [], spare = spareHealth(team) }: SideSetup = {},
): Side {
  return {
    team: team.map((card) => {
      const health = card.health + spare
      return { card, maxHealth: health, health, trickUsed: false }
    }),
    active: 0,
    sparks: NUMBERS.startingSparks,
    statuses: NO_STATUSES,
    twists,
    lastMove: null,
    stay: 0,
  }
}

export function inSlot(team: Side['team'], slot: number): Fighter {
  const fighter = team[slot]
  if (!fighter) throw new RangeError(`Nobody is in slot ${slot}.`)
  return fighter
}

export const activeOf = ({ team, active }: Side): Fighter => inSlot(team, active)

export const isStanding = ({ health }: Fighter): boolean => health > 0

export const healthOf = ({ team }: Side): number =>
  team.reduce((total, { health }) => total + health, 0)

/** The slot of the next one standing after the active monster, going round the team. */
export function nextInLine({ team, active }: Side): number | null {
  for (let step = 1; step < team.length; step++) {
    const slot = (active + step) % team.length
    if (team[slot]?.health) return slot
  }
  return null
}

/** Null while the duel goes on. */
export function outcomeOf({ sides }: Pick<Position, 'sides'>): Outcome | null {
  const first = sides[0].team.some(isStanding)
  const second = sides[1].team.some(isStanding)
  if (first) return second ? null : 0
  return second ? 1 : 'draw'
}

export function actionOf(side: Side, move: Move): Action {
  if (move === 'strike' || move === 'guard') return move
  if (move === 'signature') return activeOf(side).card.signature
  return move === 'trick' ? activeOf(side).card.trick : 'swap'
}

/** Why the side can't make the move, or null if it can. Strike is always possible. */
export function refusalOf(side: Side, move: Move): MoveRefusal | null {
  switch (move) {
    case 'strike':
      return null
    case 'signature':
      return side.sparks < ruleOf(actionOf(side, move), side.twists).costs ? 'needs-sparks' : null
    case 'trick':
      return activeOf(side).trickUsed ? 'trick-used' : null
    case 'guard':
      if (side.statuses.snare) return 'snared'
      return side.lastMove === 'guard' ? 'guarded-last-round' : null
    default: {
      const newcomer = side.team[swapSlot(move) ?? side.active]
      if (!newcomer) return 'empty-slot'
      if (newcomer === activeOf(side)) return 'already-active'
      if (!isStanding(newcomer)) return 'fainted'
      return side.statuses.snare ? 'snared' : null
    }
  }
}

export const legalMoves = (side: Side): Move[] => MOVES.filter((move) => !refusalOf(side, move))
