import { throwCapsule } from '../../../throw/throw'
import type { Dice } from '../../../lib/random'
import { capsuleCount, heldIn, withCapsules } from '../../bag'
import { CAPSULES, type CapsuleId, type EncounterEnding } from '../../ids'
import { MAX_RANCH, MAX_SNEAKS } from '../../limits'
import type { ActionOf, AdventureAction } from '../../state'
import type { Turn, MaybeRefusal } from '../../turn'
import type { Encounter } from './encounter'
import { patienceOf, startlePercent, termsOf } from './terms'

/** Where an encounter takes place. The choices are the same; what comes of them is not. */
export interface Venue {
  readonly dice: Dice
  /** Stores the encounter's bag and approach. */
  keep(encounter: Encounter): void
  /** `encounter` is as it was before the choice that ended it. */
  end(encounter: Encounter, ending: EncounterEnding, capsule?: CapsuleId): void
}

export type Choice = ActionOf<'throw' | 'offer-berry' | 'sneak' | 'run'>

export function throwRefusal(encounter: Encounter, capsule: CapsuleId): MaybeRefusal {
  if (heldIn(encounter.bag, capsule) === 0) return { code: 'no-such-capsule' }
  if (capsule === 'star' && encounter.role === 'finale') return { code: 'star-wont-hold' }
  if (isWasted(encounter, capsule)) return { code: 'no-better' }
  return encounter.hasRoom ? undefined : { code: 'ranch-full', most: MAX_RANCH }
}

export function berryRefusal(encounter: Encounter): MaybeRefusal {
  if (encounter.approach.fed) return { code: 'already-fed' }
  if (encounter.bag.berries === 0) return { code: 'no-berries' }
  // In a habitat, a monster that outlasts the bag waits there, so a berry is of use even then.
  if (encounter.sightingId === null && capsuleCount(encounter.bag) === 1) {
    return { code: 'last-throw' }
  }
  return preparationRefusal(encounter)
}

export function sneakRefusal(encounter: Encounter): MaybeRefusal {
  if (encounter.approach.sneaks >= MAX_SNEAKS) return { code: 'too-close' }
  return preparationRefusal(encounter)
}

/** Why no berry or sneak can help a throw of this kind. */
export function helpRefusal(encounter: Encounter, capsule: CapsuleId): MaybeRefusal {
  const isCertain = termsOf(encounter, capsule).catchFrom === 0
  return throwRefusal(encounter, capsule) ?? (isCertain ? { code: 'catch-certain' } : undefined)
}

export function afterBerry(encounter: Encounter): Encounter {
  return { ...encounter, approach: { ...encounter.approach, fed: true } }
}

export function afterSneak(encounter: Encounter): Encounter {
  const sneaks = Math.min(encounter.approach.sneaks + 1, MAX_SNEAKS)
  return { ...encounter, approach: { ...encounter.approach, sneaks } }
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
    case 'sneak':
      return sneakRefusal(encounter) ?? sneak(turn, venue, encounter)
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
  else if (capsuleCount(bag) === 0) end(turn, venue, encounter, 'out-of-capsules', capsule)
}

function offerBerry(turn: Turn, venue: Venue, encounter: Encounter): undefined {
  venue.keep({
    ...afterBerry(encounter),
    bag: { ...encounter.bag, berries: encounter.bag.berries - 1 },
  })
  turn.count('berriesOffered')
  turn.tell({ type: 'berry-offered', name: encounter.species.name })
}

function sneak(turn: Turn, venue: Venue, encounter: Encounter): undefined {
  const startled = venue.dice.integer(1, 100) <= startlePercent(encounter)
  venue.keep(afterSneak(encounter))
  turn.count('sneaks')
  turn.tell({ type: 'sneaked', name: encounter.species.name, startled })
  if (startled) end(turn, venue, encounter, 'startled')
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
