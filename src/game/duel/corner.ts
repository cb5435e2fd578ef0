import { shownName } from './cards'
import type { TwistedParty } from './damage'
import type { DuelEvent, MonsterEvent, Subject } from './events'
import { kindOf, NUMBERS, STATUSES } from './moves'
import type { Action, ActionRule, Move, MoveKind, Status } from './moves'
import { actionOf, activeOf, inSlot, isStanding, nextInLine, NO_STATUSES } from './position'
import type { Fighter, Seat, Side } from './position'
import type { Happening } from './twists/clauses'
import { ruleOf } from './twists/twists'

/** Counting the round in which it is gained. */
export const ROUNDS: Record<Status, number> = {
  burn: NUMBERS.burnRounds,
  snare: 2,
  soak: 1,
  rally: 1,
  poise: 1,
}

type Cause<Type> = Extract<MonsterEvent, { type: Type; cause: string }>['cause']

/**
 * A side in the middle of a round, with the move that it chose. Each change reports itself to the
 * log, if there is one, and replaces what it changes, so the position before is left as it was.
 */
export class Corner implements Side, TwistedParty {
  team: Side['team']
  active: number
  sparks: number
  statuses: Side['statuses']
  readonly twists: Side['twists']
  lastMove: Side['lastMove']
  stay: number
  left: TwistedParty['left'] = null
  /** The move that the monster now in the ring has made this round. */
  made: MoveKind | null = null
  kind: MoveKind
  action: Action
  rule: ActionRule

  constructor(
    readonly seat: Seat,
    side: Side,
    readonly move: Move,
    readonly log: DuelEvent[] | undefined,
    /** Told of what twists may react to. */
    readonly notify: (happening: Happening) => void,
  ) {
    this.team = side.team
    this.active = side.active
    this.sparks = side.sparks
    this.statuses = side.statuses
    this.twists = side.twists
    this.lastMove = side.lastMove
    this.stay = side.stay
    this.kind = kindOf(move)
    this.action = actionOf(side, move)
    this.rule = ruleOf(this.action, side.twists)
  }

  get fighter(): Fighter {
    return activeOf(this)
  }

  get rank(): number {
    return this.fighter.card.rank
  }

  get isBeaten(): boolean {
    return !isStanding(this.fighter) && nextInLine(this) === null
  }

  side(): Side {
    const { team, active, sparks, statuses, twists, made, stay } = this
    return { team, active, sparks, statuses, twists, lastMove: made, stay }
  }

  subject(slot = this.active): Subject {
    return { seat: this.seat, slot, name: shownName(inSlot(this.team, slot).card) }
  }

  event(event: MonsterEvent, slot = this.active): DuelEvent {
    return { ...event, ...this.subject(slot) }
  }

  cancel(cause: Cause<'cancel'>): void {
    this.log?.push(this.event({ type: 'cancel', action: this.action, cause }))
  }

  fallBackToStrike(): void {
    this.kind = 'strike'
    this.action = 'strike'
    this.rule = ruleOf('strike', this.twists)
  }

  setTrickUsed(trickUsed: boolean): void {
    const { card, maxHealth, health } = this.fighter
    this.team = this.team.with(this.active, { card, maxHealth, health, trickUsed })
  }

  setHealth(slot: number, health: number): void {
    const { card, maxHealth, trickUsed } = inSlot(this.team, slot)
    this.team = this.team.with(slot, { card, maxHealth, health, trickUsed })
    if (health > 0) return
    this.log?.push(this.event({ type: 'faint' }, slot))
    if (slot !== this.active) return
    this.leave()
    this.notify('faint')
  }

  hurt(cause: Cause<'hurt'>, amount: number, slot = this.active): void {
    const before = inSlot(this.team, slot).health
    if (before === 0) return
    const health = Math.max(0, before - amount)
    this.log?.push(this.event({ type: 'hurt', cause, amount, health }, slot))
    this.setHealth(slot, health)
  }

  heal(most: number, slot = this.active): void {
    const { health: before, maxHealth } = inSlot(this.team, slot)
    const amount = Math.min(most, maxHealth - before)
    if (amount === 0 || before === 0) return
    const health = before + amount
    this.log?.push(this.event({ type: 'heal', amount, health }, slot))
    this.setHealth(slot, health)
    if (slot === this.active) this.notify('heal')
  }

  changeSparks(cause: Cause<'sparks'>, by: number): void {
    const sparks = Math.max(0, Math.min(NUMBERS.mostSparks, this.sparks + by))
    const change = sparks - this.sparks
    if (change !== 0) this.log?.push(this.event({ type: 'sparks', cause, change, sparks }))
    this.sparks = sparks
  }

  gain(status: Status): void {
    if (!isStanding(this.fighter)) return
    this.setStatus(status, ROUNDS[status])
    this.log?.push(this.event({ type: 'status', status }))
  }

  lose(status: Status, cause: Cause<'expire'>): void {
    if (!this.statuses[status]) return
    this.setStatus(status, 0)
    this.log?.push(this.event({ type: 'expire', status, cause }))
  }

  countDown(status: Status): void {
    if (this.statuses[status] > 1) this.setStatus(status, this.statuses[status] - 1)
    else this.lose(status, 'time')
  }

  setStatus(status: Status, value: number): void {
    const { burn, soak, snare, rally, poise } = this.statuses
    const statuses = { burn, soak, snare, rally, poise }
    statuses[status] = value
    this.statuses = statuses
  }

  /** With no report: a faint or the end of the duel says enough. */
  dropStatuses(): void {
    this.statuses = NO_STATUSES
    this.lastMove = null
    this.made = null
    this.stay = 0
  }

  leave(): void {
    this.left = { fainted: !isStanding(this.fighter), wasBurning: this.statuses.burn > 0 }
    this.dropStatuses()
  }

  bringIn(slot: number | null, cause: Cause<'enter'>): void {
    if (slot === null) return
    const { statuses } = this
    if (isStanding(this.fighter)) this.leave()
    for (const status of this.log ? STATUSES : []) {
      if (statuses[status]) this.log?.push(this.event({ type: 'expire', status, cause: 'left' }))
    }
    this.log?.push(this.event({ type: 'enter', cause, from: this.subject() }, slot))
    this.active = slot
    this.notify('enter')
  }
}
