import type { Move } from '../../../duel/moves'
import { refusalOf } from '../../../duel/position'
import { playRound } from '../../../duel/round'
import { throwCapsule } from '../../../throw/throw'
import type { Dice } from '../../../lib/random'
import { capsuleCount, heldIn, withCapsules } from '../../bag'
import { CAPSULES, type CapsuleId, type EncounterEnding } from '../../ids'
import { MAX_RANCH } from '../../limits'
import type { AdventureAction } from '../../state'
import type { Turn, MaybeRefusal } from '../../turn'
import type { Encounter } from './encounter'
import { patienceOf, termsOf } from './terms'
import { afterRound, RARE, roundsLeft, wildMove, wildOf, type Tussle } from './tussle'

/** Where an encounter takes place. The choices are the same; what comes of them is not. */
export interface Venue {
  readonly dice: Dice
  /** Stores the encounter's bag and approach. */
  keep(encounter: Encounter): void
  /** After a throw, `encounter` is as it was before it. */
  end(encounter: Encounter, ending: EncounterEnding, capsule?: CapsuleId): void
}

export function throwRefusal(encounter: Encounter, capsule: CapsuleId): MaybeRefusal {
  if (heldIn(encounter.bag, capsule) === 0) return { code: 'no-such-capsule' }
  if (isWasted(encounter, capsule)) return { code: 'no-better' }
  return encounter.hasRoom ? undefined : { code: 'ranch-full', most: MAX_RANCH }
}

export function berryRefusal(encounter: Encounter): MaybeRefusal {
  if (encounter.approach.fed) return { code: 'already-fed' }
  if (encounter.bag.berries === 0) return { code: 'no-berries' }
  if (!encounter.refills && capsuleCount(encounter.bag) === 1) return { code: 'last-throw' }
  return preparationRefusal(encounter)
}

export function tussleRefusal(encounter: Encounter): MaybeRefusal {
  const { species, certainty, tussle, partner } = encounter
  if (certainty) return { code: 'catch-certain' }
  if (!tussle) return { code: species.rarity < RARE ? 'too-common' : 'no-partner' }
  const { partnerId, name } = tussle.record
  const isSamePartner = partner?.id === partnerId && partner.name === name
  if (roundsLeft(tussle) === 0 || !isSamePartner) return { code: 'tussle-over' }
  return preparationRefusal(encounter)
}

/** Why no berry or tussle can help a throw of this kind. */
export function helpRefusal(encounter: Encounter, capsule: CapsuleId): MaybeRefusal {
  const isCertain = termsOf(encounter, capsule).catchFrom === 0
  return throwRefusal(encounter, capsule) ?? (isCertain ? { code: 'catch-certain' } : undefined)
}

export function afterBerry(encounter: Encounter): Encounter {
  return { ...encounter, approach: { ...encounter.approach, fed: true } }
}

export function withTussle(encounter: Encounter, tussle: Tussle): Encounter {
  return { ...encounter, tussle, approach: { ...encounter.approach, tussle: tussle.record } }
}

export function choose(
  turn: Turn,
  venue: Venue,
  encounter: Encounter,
  choice: AdventureAction,
): MaybeRefusal {
  switch (choice.type) {
    case 'throw':
      return (
        throwRefusal(encounter, choice.capsule) ?? throwAt(turn, venue, encounter, choice.capsule)
      )
    case 'offer-berry':
      return berryRefusal(encounter) ?? offerBerry(turn, venue, encounter)
    case 'tussle':
      return tussleRefusal(encounter) ?? tussleWith(turn, venue, encounter, choice.move)
    case 'run':
      if (encounter.gleaming && !choice.confirmed) return { code: 'confirm-gleaming' }
      return end(turn, venue, encounter, 'ran')
    default:
      return { code: 'in-encounter' }
  }
}

/** A free capsule in the bag would do just as well. */
function isWasted(encounter: Encounter, capsule: CapsuleId): boolean {
  return (
    capsule !== 'catch' &&
    heldIn(encounter.bag, 'catch') > 0 &&
    termsOf(encounter, capsule).catchFrom >= termsOf(encounter, 'catch').catchFrom
  )
}

/** Nothing is spent or risked when every throw in the bag can't miss, or can't be made. */
function preparationRefusal(encounter: Encounter): MaybeRefusal {
  const held = CAPSULES.filter((capsule) => heldIn(encounter.bag, capsule) > 0)
  const refusals = held.map((capsule) => helpRefusal(encounter, capsule))
  return refusals.includes(undefined) ? undefined : refusals[0]
}

function throwAt(turn: Turn, venue: Venue, encounter: Encounter, capsule: CapsuleId): undefined {
  const result = throwCapsule(termsOf(encounter, capsule), venue.dice)
  const bag = withCapsules(encounter.bag, capsule, -1)
  const breaks = encounter.approach.breaks + (result === 'broke-free' ? 1 : 0)
  venue.keep({ ...encounter, bag, approach: { ...encounter.approach, breaks } })
  turn.tell({ type: 'threw', name: encounter.species.name, capsule, result })

  if (result !== 'broke-free') end(turn, venue, encounter, result, capsule)
  else if (breaks >= (patienceOf(encounter) ?? Infinity))
    end(turn, venue, encounter, 'left', capsule)
  else if (!encounter.refills && capsuleCount(bag) === 0)
    end(turn, venue, encounter, 'out-of-capsules', capsule)
}

function offerBerry(turn: Turn, venue: Venue, encounter: Encounter): undefined {
  venue.keep({
    ...afterBerry(encounter),
    bag: { ...encounter.bag, berries: encounter.bag.berries - 1 },
  })
  turn.count('berriesOffered')
  turn.tell({ type: 'berry-offered', name: encounter.species.name })
}

function tussleWith(turn: Turn, venue: Venue, encounter: Encounter, answer: Move): MaybeRefusal {
  const { tussle, species } = encounter
  if (!tussle) return { code: 'no-partner' }
  const { position: before, record } = tussle
  const reason = refusalOf(before.sides[0], answer)
  if (reason) return { code: 'duel-illegal-move', reason }

  const shown = wildMove(tussle)
  const next = afterRound(tussle, shown, answer)
  const tussled = withTussle(encounter, next)
  venue.keep(tussled)
  if (record.answers.length === 0) turn.count('tussles')
  const { events } = playRound(before, shown, answer)
  turn.tell({ type: 'tussled', name: species.name, before, events })
  if (wildOf(next).health === 0) end(turn, venue, tussled, 'fainted')
}

function end(
  turn: Turn,
  venue: Venue,
  encounter: Encounter,
  ending: EncounterEnding,
  capsule?: CapsuleId,
): undefined {
  turn.tell({ type: 'encounter-ended', name: encounter.species.name, ending })
  venue.end(encounter, ending, capsule)
}
