import { oddsOf } from '../../../throw/throw'
import { heldIn } from '../../bag'
import { afterBerry, afterSneak, berryRefusal, sneakRefusal, throwRefusal } from './choices'
import type { Encounter } from './encounter'
import { divisorOf, modifiersOf, patienceOf, startlePercent, termsOf } from './terms'
import { CAPSULES } from '../../ids'
import { MAX_SNEAKS } from '../../limits'
import { hasCaught } from '../../progress/census'
import type { AdventureGame } from '../../state'
import type { AdventureEncounterView, ThrowChoice } from '../../view-types'

export function viewEncounter(game: AdventureGame, encounter: Encounter): AdventureEncounterView {
  const { sightingId, species, gleaming, role, bag, approach } = encounter
  const patience = patienceOf(encounter)
  return {
    sightingId,
    name: species.name,
    strength: species.strength,
    habitat: species.habitat,
    isNew: sightingId !== null && !hasCaught(game, species.name),
    gleaming,
    role,
    bag,
    modifiers: modifiersOf(encounter),
    patience:
      patience === null ? null : { left: Math.max(patience - approach.breaks, 1), total: patience },
    throws: throwChoices(encounter),
    berry: {
      refusal: berryRefusal(encounter) ?? null,
      startlePercent: 0,
      throwsAfter: throwChoices(afterBerry(encounter)),
    },
    sneak: {
      refusal: sneakRefusal(encounter) ?? null,
      startlePercent: startlePercent(encounter),
      throwsAfter: throwChoices(afterSneak(encounter)),
    },
    sneaksLeft: Math.max(MAX_SNEAKS - approach.sneaks, 0),
  }
}

function throwChoices(encounter: Encounter): ThrowChoice[] {
  const { bag, species } = encounter
  return CAPSULES.filter((capsule) => capsule === 'catch' || heldIn(bag, capsule) > 0).map(
    (capsule) => ({
      capsule,
      held: heldIn(bag, capsule),
      divisor: divisorOf(capsule, species.habitat),
      odds: oddsOf(termsOf(encounter, capsule)),
      refusal: throwRefusal(encounter, capsule) ?? null,
    }),
  )
}
