import type { Transition } from '../lib/result'
import { Corner } from './corner'
import { damageParts, totalOf } from './damage'
import type { DuelEvent } from './events'
import { NUMBERS, swapSlot, type Move } from './moves'
import { isStanding, nextInLine, otherSeat, outcomeOf, type Position } from './position'
import { react } from './reactions'
import type { Happening } from './twists/clauses'
import { changeTo } from './twists/twists'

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

/** A happening, as the other side's twists know it. */
const FOES = { move: 'foe-move', enter: 'foe-enter', faint: 'foe-faint', heal: 'foe-heal' } as const

function notify(happening: Happening, round: number, own: Corner, foe: Corner): void {
  react(happening, round, own, foe)
  react(FOES[happening], round, foe, own)
}

const goesOn = (first: Corner, second: Corner): boolean => !first.isBeaten && !second.isBeaten

function resolve(position: Position, shown: Move, answer: Move, log?: DuelEvent[]): Position {
  const { round, shows, takeTurns, sides } = position
  const answers = otherSeat(shows)
  const shower: Corner = new Corner(shows, sides[shows], shown, log, (happening) =>
    notify(happening, round, shower, answerer),
  )
  const answerer: Corner = new Corner(answers, sides[answers], answer, log, (happening) =>
    notify(happening, round, answerer, shower),
  )
  const answerIsFirst = (answerer.rule.order - shower.rule.order || answerer.rank - shower.rank) < 0
  const first = answerIsFirst ? answerer : shower
  const second = answerIsFirst ? shower : answerer

  act(round, first, second)
  act(round, second, first)
  if (goesOn(first, second)) {
    // Neither waits for the other here, so both sides can fall together.
    react('round-end', round, first, second)
    react('round-end', round, second, first)
    burn(first)
    burn(second)
    if (round === NUMBERS.duskRound) log?.push({ type: 'dusk' })
    if (round >= NUMBERS.duskRound) {
      first.hurt('dusk', NUMBERS.duskDamage)
      second.hurt('dusk', NUMBERS.duskDamage)
    }
  }
  if (goesOn(first, second)) {
    prepare(first)
    prepare(second)
  }
  // A twist can fell a monster as it steps in.
  while (goesOn(first, second) && !(isStanding(first.fighter) && isStanding(second.fighter))) {
    replaceFainted(first)
    replaceFainted(second)
  }
  if (!goesOn(first, second)) {
    first.dropStatuses()
    second.dropStatuses()
  }

  const next: Position = {
    round: round + 1,
    shows: takeTurns ? answers : shows,
    takeTurns,
    sides: shows === 0 ? [shower.side(), answerer.side()] : [answerer.side(), shower.side()],
  }
  const outcome = log ? outcomeOf(next) : null
  if (outcome !== null) log?.push({ type: 'end', outcome })
  return next
}

function act(round: number, own: Corner, foe: Corner): void {
  if (!isStanding(own.fighter)) return own.cancel('faint')
  if (own.move === 'signature' && foe.rule.interrupts) return own.cancel('pounce')
  if (own.sparks < own.rule.costs) {
    own.cancel('jolt')
    own.fallBackToStrike()
  }

  const { move, action, rule } = own
  for (const twist of own.log ? own.twists : []) {
    if (changeTo(action, twist)) own.log?.push(own.event({ type: 'twist', twist }))
  }
  own.log?.push(own.event({ type: 'act', action }))
  own.changeSparks('spent', -rule.costs)
  if (move === 'trick') own.setTrickUsed(true)
  own.made = own.kind
  const newcomer = swapSlot(move)
  if (newcomer !== null) own.bringIn(newcomer, 'swap')

  if (rule.damage !== null && isStanding(foe.fighter)) hit(round, own, foe)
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
  notify('move', round, own, foe)
  if (rule.relays && isStanding(own.fighter) && !foe.isBeaten) {
    own.bringIn(nextInLine(own), 'relay')
  }
}

function hit(round: number, own: Corner, foe: Corner): void {
  const guard = !foe.rule.guards ? 'none' : own.rule.pierces ? 'pierced' : 'held'
  const parts = damageParts(round, own.rule, own, foe, guard === 'held')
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
  if (isStanding(own.fighter)) own.stay++
  replaceFainted(own)
}

function replaceFainted(own: Corner): void {
  if (!isStanding(own.fighter)) own.bringIn(nextInLine(own), 'faint')
}
