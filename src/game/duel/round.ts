import type { Transition } from '../lib/result'
import { damageParts, totalOf } from './damage'
import type { DuelEvent, MonsterEvent, Subject } from './events'
import { ACTIONS, NUMBERS, STATUSES, swapSlot } from './moves'
import type { Action, ActionRule, Move, Status } from './moves'
import { actionOf, activeOf, inSlot, isStanding, nextInLine, NO_STATUSES } from './position'
import { otherSeat, outcomeOf } from './position'
import type { Fighter, Position, Seat, Side } from './position'

/** Plays one round. Both moves must be legal. */
export function playRound(
  position: Position,
  shown: Move,
  answer: Move,
): Transition<Position, DuelEvent> {
  const events: DuelEvent[] = []
  return { state: resolve(position, shown, answer, events), events }
}

/** The same round with no report, for those who look ahead through thousands. */
export function positionAfter(position: Position, shown: Move, answer: Move): Position {
  return resolve(position, shown, answer, undefined)
}

function resolve(position: Position, shown: Move, answer: Move, log?: DuelEvent[]): Position {
  const { round, shows, takeTurns, sides } = position
  const shower = new Corner(shows, sides[shows], shown, log)
  const answerer = new Corner(otherSeat(shows), sides[otherSeat(shows)], answer, log)
  const answerIsFirst = (answerer.rule.order - shower.rule.order || answerer.rank - shower.rank) < 0
  const first = answerIsFirst ? answerer : shower
  const second = answerIsFirst ? shower : answerer

  act(first, second)
  act(second, first)
  if (!first.isBeaten && !second.isBeaten) {
    // Neither waits for the other here, so both sides can fall together.
    burn(first)
    burn(second)
    if (round === NUMBERS.duskRound) log?.push({ type: 'dusk' })
    if (round >= NUMBERS.duskRound) {
      first.hurt('dusk', NUMBERS.duskDamage)
      second.hurt('dusk', NUMBERS.duskDamage)
    }
  }
  if (!first.isBeaten && !second.isBeaten) {
    prepare(first)
    prepare(second)
  } else {
    first.dropStatuses()
    second.dropStatuses()
  }

  const next: Position = {
    round: round + 1,
    shows: takeTurns ? otherSeat(shows) : shows,
    takeTurns,
    sides: shows === 0 ? [shower.side(), answerer.side()] : [answerer.side(), shower.side()],
  }
  const outcome = log ? outcomeOf(next) : null
  if (outcome !== null) log?.push({ type: 'end', outcome })
  return next
}

function act(own: Corner, foe: Corner): void {
  if (!isStanding(own.fighter)) return own.cancel('faint')
  if (own.move === 'signature' && foe.rule.interrupts) return own.cancel('pounce')
  if (own.sparks < own.rule.costs) {
    own.cancel('jolt')
    own.fallBackTo('strike')
  }

  const { move, action, rule } = own
  own.log?.push(own.event({ type: 'act', action }))
  own.changeSparks('spent', -rule.costs)
  if (move === 'trick') own.spendTrick()
  own.guarded = move === 'guard'
  const newcomer = swapSlot(move)
  if (newcomer !== null) own.bringIn(newcomer, 'swap')

  if (rule.damage !== null) hit(own, foe)
  if (rule.inflicts) foe.gain(rule.inflicts)
  if (rule.jolts) foe.changeSparks('jolt', -rule.jolts)
  if (rule.quakes) quake(foe, rule.quakes)
  if (rule.heals) own.heal(rule.heals)
  if (rule.cures) own.lose(rule.cures, 'cured')
  if (rule.grants) own.gain(rule.grants)
  own.changeSparks('earned', rule.earns)

  if (rule.damage !== null && !rule.pierces && foe.rule.thorns !== null) {
    own.hurt('thorns', foe.fighter.card.power + foe.rule.thorns)
  }
  if (rule.relays && isStanding(own.fighter) && !foe.isBeaten) {
    own.bringIn(nextInLine(own), 'relay')
  }
}

function hit(own: Corner, foe: Corner): void {
  const guard = !foe.rule.guards ? 'none' : own.rule.pierces ? 'pierced' : 'held'
  const parts = damageParts(own.rule, own, foe, guard === 'held')
  const amount = totalOf(parts)
  const health = Math.max(0, foe.fighter.health - amount)
  foe.log?.push(
    foe.event({ type: 'hit', by: own.subject(), action: own.action, amount, parts, guard, health }),
  )
  foe.setHealth(foe.active, health)
  own.lose('soak', 'used')
  own.lose('poise', 'used')
}

function quake(foe: Corner, amount: number): void {
  for (let slot = 0; slot < foe.team.length; slot++) {
    if (slot !== foe.active) foe.hurt('quake', amount, slot)
  }
}

function burn(own: Corner): void {
  if (!own.statuses.burn) return
  own.hurt('burn', NUMBERS.burnDamage)
  own.countDown('burn')
}

/** Makes a side ready for the next round. */
function prepare(own: Corner): void {
  if (own.statuses.snare) own.countDown('snare')
  if (!isStanding(own.fighter)) own.bringIn(nextInLine(own), 'faint')
}

/** Counting the round in which it is gained. */
const ROUNDS: Record<Status, number> = {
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
class Corner implements Side {
  team: Side['team']
  active: number
  sparks: number
  statuses: Side['statuses']
  guarded = false
  action: Action
  rule: ActionRule

  constructor(
    readonly seat: Seat,
    side: Side,
    readonly move: Move,
    readonly log: DuelEvent[] | undefined,
  ) {
    this.team = side.team
    this.active = side.active
    this.sparks = side.sparks
    this.statuses = side.statuses
    this.action = actionOf(side, move)
    this.rule = ACTIONS[this.action]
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
    const { team, active, sparks, statuses, guarded } = this
    return { team, active, sparks, statuses, guarded }
  }

  subject(slot = this.active): Subject {
    return { seat: this.seat, slot, name: inSlot(this.team, slot).card.name }
  }

  event(event: MonsterEvent, slot = this.active): DuelEvent {
    return { ...event, ...this.subject(slot) }
  }

  cancel(cause: Cause<'cancel'>): void {
    this.log?.push(this.event({ type: 'cancel', action: this.action, cause }))
  }

  fallBackTo(action: Action): void {
    this.action = action
    this.rule = ACTIONS[action]
  }

  spendTrick(): void {
    const { card, maxHealth, health } = this.fighter
    this.team = this.team.with(this.active, { card, maxHealth, health, trickUsed: true })
  }

  setHealth(slot: number, health: number): void {
    const { card, maxHealth, trickUsed } = inSlot(this.team, slot)
    this.team = this.team.with(slot, { card, maxHealth, health, trickUsed })
    if (health > 0) return
    this.log?.push(this.event({ type: 'faint' }, slot))
    if (slot === this.active) this.dropStatuses()
  }

  hurt(cause: Cause<'hurt'>, amount: number, slot = this.active): void {
    const before = inSlot(this.team, slot).health
    if (before === 0) return
    const health = Math.max(0, before - amount)
    this.log?.push(this.event({ type: 'hurt', cause, amount, health }, slot))
    this.setHealth(slot, health)
  }

  heal(most: number): void {
    const amount = Math.min(most, this.fighter.maxHealth - this.fighter.health)
    if (amount === 0) return
    const health = this.fighter.health + amount
    this.log?.push(this.event({ type: 'heal', amount, health }))
    this.setHealth(this.active, health)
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
    this.guarded = false
  }

  bringIn(slot: number | null, cause: Cause<'enter'>): void {
    if (slot === null) return
    if (this.log) for (const status of STATUSES) this.lose(status, 'left')
    this.log?.push(this.event({ type: 'enter', cause, from: this.subject() }, slot))
    this.dropStatuses()
    this.active = slot
  }
}
