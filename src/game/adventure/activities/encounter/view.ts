import { oddsOf } from '../../../throw/throw'
import { heldIn } from '../../bag'
import { CAPSULES, type CapsuleId } from '../../ids'
import { MAX_SNEAKS } from '../../limits'
import { hasCaught } from '../../progress/census'
import type { AdventureGame } from '../../state'
import type { AdventureEncounterView, OddsView, ThrowChoice } from '../../view-types'
import {
  afterBerry,
  afterSneak,
  berryRefusal,
  helpRefusal,
  sneakRefusal,
  throwRefusal,
} from './choices'
import type { Encounter } from './encounter'
import {
  catchChance,
  divisorOf,
  modifiersOf,
  patienceLeft,
  patienceOf,
  startlePercent,
  termsOf,
} from './terms'

export function viewEncounter(game: AdventureGame, encounter: Encounter): AdventureEncounterView {
  const { sightingId, species, gleaming, role, bag, approach } = encounter
  return {
    ...viewOdds(encounter),
    sightingId,
    habitat: species.habitat,
    isNew: sightingId !== null && !hasCaught(game, species.name),
    gleaming,
    role,
    bag,
    startlePercent: startlePercent(encounter),
    sneaksLeft: Math.max(MAX_SNEAKS - approach.sneaks, 0),
  }
}

export function viewOdds(encounter: Encounter): OddsView {
  const { name, strength, rarity } = encounter.species
  const [left, total] = [patienceLeft(encounter), patienceOf(encounter)]
  const others = CAPSULES.filter((kind) => kind !== 'catch' && heldIn(encounter.bag, kind) > 0)
  return {
    name,
    strength,
    rarity,
    modifiers: modifiersOf(encounter),
    patience: left === null || total === null ? null : { left, total },
    throws: [viewThrow(encounter, 'catch'), ...others.map((kind) => viewThrow(encounter, kind))],
  }
}

function viewThrow(encounter: Encounter, capsule: CapsuleId): ThrowChoice {
  const beyondHelp = helpRefusal(encounter, capsule) ?? null
  const unstartled = 1 - startlePercent(encounter) / 100
  return {
    capsule,
    held: heldIn(encounter.bag, capsule),
    divisor: divisorOf(capsule, encounter.species.habitat),
    odds: oddsOf(termsOf(encounter, capsule)),
    chance: catchChance(encounter, capsule),
    refusal: throwRefusal(encounter, capsule) ?? null,
    berry: {
      chance: catchChance(afterBerry(encounter), capsule),
      refusal: berryRefusal(encounter) ?? beyondHelp,
    },
    sneak: {
      chance: unstartled * catchChance(afterSneak(encounter), capsule),
      refusal: sneakRefusal(encounter) ?? beyondHelp,
    },
  }
}
