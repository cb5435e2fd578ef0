import { oddsOf } from '../../encounter/throw'
import { heldIn } from '../bag'
import {
  afterBerry,
  afterSneak,
  berryRefusal,
  sneakRefusal,
  throwRefusal,
} from '../encounter/choices'
import type { Meeting } from '../encounter/meeting'
import { divisorOf, modifiersOf, patienceOf, startlePercent, termsOf } from '../encounter/terms'
import { CAPSULES } from '../ids'
import { MAX_SNEAKS } from '../limits'
import { hasCaught } from '../progress/census'
import type { AdventureGame } from '../schema'
import type { AdventureEncounterView, ThrowChoice } from './types'

export function viewMeeting(game: AdventureGame, meeting: Meeting): AdventureEncounterView {
  const { sightingId, species, gleaming, role, bag, approach } = meeting
  const patience = patienceOf(meeting)
  return {
    sightingId,
    name: species.name,
    strength: species.strength,
    habitat: species.habitat,
    isNew: sightingId !== null && !hasCaught(game, species.name),
    gleaming,
    role,
    bag,
    modifiers: modifiersOf(meeting),
    patience: patience === null ? null : { left: patience - approach.breaks, total: patience },
    throws: throwChoices(meeting),
    berry: {
      refusal: berryRefusal(meeting) ?? null,
      startlePercent: 0,
      throwsAfter: throwChoices(afterBerry(meeting)),
    },
    sneak: {
      refusal: sneakRefusal(meeting) ?? null,
      startlePercent: startlePercent(meeting),
      throwsAfter: throwChoices(afterSneak(meeting)),
    },
    sneaksLeft: MAX_SNEAKS - approach.sneaks,
  }
}

function throwChoices(meeting: Meeting): ThrowChoice[] {
  const { bag, species } = meeting
  return CAPSULES.filter((capsule) => capsule === 'catch' || heldIn(bag, capsule) > 0).map(
    (capsule) => ({
      capsule,
      held: heldIn(bag, capsule),
      divisor: divisorOf(capsule, species.habitat),
      odds: oddsOf(termsOf(meeting, capsule)),
      refusal: throwRefusal(meeting, capsule) ?? null,
    }),
  )
}
