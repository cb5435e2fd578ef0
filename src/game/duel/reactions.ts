import { ROUNDS, type Corner } from './corner'
import { NUMBERS } from './moves'
import { isStanding } from './position'
import type { Moment, Reaction } from './twists/clauses'
import { inForce, TWISTS } from './twists/twists'

/** Lets each of a side's twists act on the moment. One that changes nothing is not reported. */
export function react(moment: Moment, round: number, own: Corner, foe: Corner): void {
  for (const held of own.twists) {
    const twist = inForce(held, round)
    const reported = own.log?.length ?? 0
    for (const clause of TWISTS[twist].clauses) {
      if (clause.on !== moment || clause.when?.({ round, own, foe, damage: 0 }) === false) continue
      apply(clause, round, clause.to === 'own' ? own : foe)
    }
    if (own.log && own.log.length > reported) {
      own.log.splice(reported, 0, own.event({ type: 'twist', twist }))
    }
  }
}

function apply(reaction: Reaction, round: number, target: Corner): void {
  const { waiting = false, hurts, heals, sparks, gives, restoresTrick } = reaction
  // This is what makes every duel end: dusk outpaces all the healing that is left.
  const isDay = round < NUMBERS.duskRound
  for (let slot = 0; slot < target.team.length; slot++) {
    if ((slot !== target.active) !== waiting) continue
    if (hurts) target.hurt('twist', hurts, slot)
    if (heals && isDay) target.heal(heals, slot)
  }
  if (sparks) target.changeSparks('twist', sparks)
  if (gives && target.statuses[gives] < ROUNDS[gives]) target.gain(gives)
  if (restoresTrick && isDay && target.fighter.trickUsed && isStanding(target.fighter)) {
    target.setTrickUsed(false)
    target.log?.push(target.event({ type: 'restore' }))
  }
}
