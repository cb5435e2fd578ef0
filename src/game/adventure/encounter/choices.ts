import { throwCapsule } from '../../encounter/throw'
import type { Dice } from '../../random'
import { capsuleCount, heldIn, withCapsules } from '../bag'
import type { CapsuleId, EncounterEnding } from '../ids'
import { MAX_RANCH, MAX_SNEAKS } from '../limits'
import type { ActionOf } from '../schema'
import type { Turn, Verdict } from '../turn'
import type { Meeting } from './meeting'
import { ESCAPES_TO_CERTAINTY, patienceOf, startlePercent, termsOf } from './terms'

/** Where a meeting takes place. The choices are the same; what comes of them is not. */
export interface Venue {
  readonly dice: Dice
  /** Stores the meeting's bag and approach. */
  keep(meeting: Meeting): void
  /** `meeting` is as it was before the choice that ended it. */
  end(meeting: Meeting, ending: EncounterEnding, capsule?: CapsuleId): void
}

export type Choice = ActionOf<'throw' | 'offer-berry' | 'sneak' | 'run'>

export function throwRefusal(meeting: Meeting, capsule: CapsuleId): Verdict {
  if (heldIn(meeting.bag, capsule) === 0) return { code: 'no-such-capsule' }
  if (capsule === 'star' && meeting.role === 'finale') return { code: 'star-wont-hold' }
  return roomRefusal(meeting)
}

export function berryRefusal(meeting: Meeting): Verdict {
  if (meeting.approach.fed) return { code: 'already-fed' }
  if (meeting.bag.berries === 0) return { code: 'no-berries' }
  return preparationRefusal(meeting)
}

export function sneakRefusal(meeting: Meeting): Verdict {
  if (meeting.approach.sneaks >= MAX_SNEAKS) return { code: 'too-close' }
  return preparationRefusal(meeting)
}

export function afterBerry(meeting: Meeting): Meeting {
  return { ...meeting, approach: { ...meeting.approach, fed: true } }
}

export function afterSneak(meeting: Meeting): Meeting {
  const sneaks = Math.min(meeting.approach.sneaks + 1, MAX_SNEAKS)
  return { ...meeting, approach: { ...meeting.approach, sneaks } }
}

export function choose(turn: Turn, venue: Venue, meeting: Meeting, choice: Choice): Verdict {
  switch (choice.type) {
    case 'throw':
      return throwRefusal(meeting, choice.capsule) ?? throwAt(turn, venue, meeting, choice.capsule)
    case 'offer-berry':
      return berryRefusal(meeting) ?? offerBerry(turn, venue, meeting)
    case 'sneak':
      return sneakRefusal(meeting) ?? sneak(turn, venue, meeting)
    case 'run':
      if (meeting.gleaming && !choice.confirmed) return { code: 'confirm-gleaming' }
      return end(turn, venue, meeting, 'ran')
  }
}

function roomRefusal({ hasRoom }: Meeting): Verdict {
  return hasRoom ? undefined : { code: 'ranch-full', most: MAX_RANCH }
}

/** Nothing is spent or risked on a throw that can't miss, or can't be made. */
function preparationRefusal(meeting: Meeting): Verdict {
  return meeting.escapes >= ESCAPES_TO_CERTAINTY ? { code: 'catch-certain' } : roomRefusal(meeting)
}

function throwAt(turn: Turn, venue: Venue, meeting: Meeting, capsule: CapsuleId): undefined {
  const result = throwCapsule(termsOf(meeting, capsule), venue.dice)
  const bag = withCapsules(meeting.bag, capsule, -1)
  const breaks = meeting.approach.breaks + (result === 'broke-free' ? 1 : 0)
  venue.keep({ ...meeting, bag, approach: { ...meeting.approach, breaks } })
  turn.tell({ type: 'threw', name: meeting.species.name, capsule, result })

  if (result !== 'broke-free') end(turn, venue, meeting, result, capsule)
  else if (breaks >= (patienceOf(meeting) ?? Infinity)) end(turn, venue, meeting, 'left', capsule)
  else if (capsuleCount(bag) === 0) end(turn, venue, meeting, 'out-of-capsules', capsule)
}

function offerBerry(turn: Turn, venue: Venue, meeting: Meeting): undefined {
  venue.keep({ ...afterBerry(meeting), bag: { ...meeting.bag, berries: meeting.bag.berries - 1 } })
  turn.count('berriesOffered')
  turn.tell({ type: 'berry-offered', name: meeting.species.name })
}

function sneak(turn: Turn, venue: Venue, meeting: Meeting): undefined {
  const startled = venue.dice.integer(1, 100) <= startlePercent(meeting)
  venue.keep(afterSneak(meeting))
  turn.count('sneaks')
  turn.tell({ type: 'sneaked', name: meeting.species.name, startled })
  if (startled) end(turn, venue, meeting, 'startled')
}

function end(
  turn: Turn,
  venue: Venue,
  meeting: Meeting,
  ending: EncounterEnding,
  capsule?: CapsuleId,
): undefined {
  turn.tell({ type: 'encounter-ended', name: meeting.species.name, ending })
  venue.end(meeting, ending, capsule)
}
