import { shownName } from './cards'
import { damageParts, totalOf, type TwistedParty } from './damage'
import type { DamageParts, DuelEvent, Subject } from './events'
import { kindOf, MOVES, swapSlot, type Action, type Move } from './moves'
import { actionOf, activeOf, otherSeat, outcomeOf, refusalOf, SEATS } from './position'
import type { MoveRefusal, Outcome, Position, Seat, Side } from './position'
import { playRound } from './round'
import { ruleOf } from './twists/twists'

/** A move by itself, before anything answers it: an icon and its number. */
export interface Intent {
  readonly seat: Seat
  readonly move: Move
  readonly action: Action
  /** To the opponent that is active, if it does nothing. Null for a move that does not hit. */
  readonly hit: { readonly amount: number; readonly parts: DamageParts } | null
  /** Whom a swap brings in. */
  readonly newcomer: Subject | null
}

export interface HealthChange extends Subject {
  readonly before: number
  readonly after: number
  /** It takes no part in the round's moves. */
  readonly isWaiting: boolean
}

/** The round as it will be played. */
export interface Forecast {
  readonly position: Position
  readonly events: readonly DuelEvent[]
  /** Of each monster that takes part in the round or is hurt by it, by seat and then by slot. */
  readonly health: readonly HealthChange[]
  readonly outcome: Outcome | null
}

/** A button. */
export interface Choice extends Intent {
  readonly refusal: MoveRefusal | null
  /** Null for a refused move, and for the side that shows, whose result depends on the answer. */
  readonly forecast: Forecast | null
}

export const seatToMove = ({ shows }: Position, shown: Move | null): Seat =>
  shown ? otherSeat(shows) : shows

/** A side before the round, with no move known. */
function atRest(side: Side): TwistedParty {
  const { sparks, statuses, twists, lastMove, stay } = side
  const fighter = activeOf(side)
  return { fighter, sparks, statuses, twists, lastMove, stay, kind: null, rule: null, left: null }
}

export function intentOf({ round, sides }: Position, seat: Seat, move: Move): Intent {
  const side = sides[seat]
  const action = actionOf(side, move)
  const rule = ruleOf(action, side.twists)
  const attacker = { ...atRest(side), sparks: side.sparks - rule.costs, kind: kindOf(move), rule }
  const target = atRest(sides[otherSeat(seat)])
  const parts = rule.damage === null ? null : damageParts(round, rule, attacker, target, false)
  const slot = swapSlot(move)
  const card = slot === null ? undefined : side.team[slot]?.card
  return {
    seat,
    move,
    action,
    hit: parts && { amount: totalOf(parts), parts },
    newcomer: slot === null || !card ? null : { seat, slot, name: shownName(card) },
  }
}

/** Strike, Signature, Trick, Guard, and a Swap for each other member, fainted or not. */
export function choicesOf(position: Position, shown: Move | null): Choice[] {
  const seat = seatToMove(position, shown)
  return MOVES.flatMap((move) => {
    const refusal = refusalOf(position.sides[seat], move)
    if (refusal === 'empty-slot' || refusal === 'already-active') return []
    const forecast = shown && !refusal ? forecastOf(position, shown, move) : null
    return { ...intentOf(position, seat, move), refusal, forecast }
  })
}

const isRelayTo = (event: DuelEvent, seat: Seat, slot: number): boolean =>
  event.type === 'enter' && event.cause === 'relay' && event.seat === seat && event.slot === slot

export function forecastOf(before: Position, shown: Move, answer: Move): Forecast {
  const { state: position, events } = playRound(before, shown, answer)
  const health = SEATS.flatMap((seat) => {
    const { team, active } = before.sides[seat]
    const inPlay = swapSlot(seat === before.shows ? shown : answer) ?? active
    return team.flatMap(({ card, health }, slot) => {
      const after = position.sides[seat].team[slot]?.health ?? health
      const isWaiting = slot !== inPlay && !events.some((event) => isRelayTo(event, seat, slot))
      const matters = slot === inPlay || after !== health
      return matters ? { seat, slot, name: shownName(card), before: health, after, isWaiting } : []
    })
  })
  return { position, events, health, outcome: outcomeOf(position) }
}
