import { oddsOf, plainTerms, type ThrowTerms } from '../../../throw/throw'
import { heldIn } from '../../bag'
import { isHabitat, type CapsuleId, type HabitatId } from '../../ids'
import type { Modifier } from '../../view-types'
import type { Encounter } from './encounter'
import { RARE, wildOf } from './tussle'

export const CAPSULE_DIVISORS = { catch: 1, sturdy: 1.5, prime: 2.25, habitat: 4 } as const
/** After this many escapes, the next throw can't miss. */
const ESCAPES_TO_CERTAINTY = 4

const CALM_FACTOR = 0.75
const BERRY_FACTOR = 0.5

/** What a capsule divides the threshold by for a monster of `habitat`. A Star leaves none. */
export function divisorOf(capsule: CapsuleId, habitat: HabitatId): number | null {
  if (capsule === 'star') return null
  if (!isHabitat(capsule)) return CAPSULE_DIVISORS[capsule]
  return capsule === habitat ? CAPSULE_DIVISORS.habitat : CAPSULE_DIVISORS.catch
}

export function modifiersOf(encounter: Encounter): Modifier[] {
  const { helpers, approach, escapes, conditions, certainty, tussle } = encounter
  if (certainty) return [{ kind: certainty, catchFactor: 0 }]
  const { calm, fed } = approach
  const modifiers: Modifier[] = []
  const byRule = conditions.catchFactor * (fed ? conditions.fedFactor : 1)
  if (conditions.rule && byRule < 1) {
    modifiers.push({ kind: 'habitat', catchFactor: byRule, rule: conditions.rule })
  }
  if (helpers.length > 0) {
    const catchFactor = (100 - conditions.helperPercent * helpers.length) / 100
    modifiers.push({ kind: 'party', catchFactor, memberIds: helpers.map(({ id }) => id) })
  }
  if (escapes > 0) {
    const catchFactor = Math.max(1 - escapes / ESCAPES_TO_CERTAINTY, 0)
    modifiers.push({ kind: 'pity', catchFactor, escapes })
  }
  if (calm) modifiers.push({ kind: 'calm', catchFactor: CALM_FACTOR ** calm })
  const { health = 0, maxHealth = 0 } = tussle ? wildOf(tussle) : {}
  if (health < maxHealth) {
    modifiers.push({ kind: 'tussle', catchFactor: health / maxHealth, health, maxHealth })
  }
  if (fed) modifiers.push({ kind: 'berry', fleeFactor: BERRY_FACTOR })
  return modifiers
}

/** Classic's terms, moved by the capsule and by exactly the modifiers that the view lists. */
export function termsOf(encounter: Encounter, capsule: CapsuleId): ThrowTerms {
  const { species, topRoll } = encounter
  const plain = plainTerms(species, topRoll)
  let misses = plain.catchFrom
  let fleeFactor = 1
  for (const modifier of modifiersOf(encounter)) {
    if (modifier.kind === 'berry') fleeFactor *= modifier.fleeFactor
    else misses *= modifier.catchFactor
  }
  const divisor = divisorOf(capsule, species.habitat)
  const catchFrom = divisor === null ? 0 : Math.round(misses / divisor)
  // Only a miss can be a flight, so a berry halves the flights that are left.
  const flights = Math.min(plain.fleeBelow, catchFrom)
  return { topRoll, catchFrom, fleeBelow: Math.floor(flights * fleeFactor) }
}

/** How often it may break free before it leaves; null for one that never tires. */
export function patienceOf({ species, approach, conditions }: Encounter): number | null {
  return species.rarity < RARE ? null : conditions.patience + Number(approach.fed)
}

/** The throws that it will stay for; null for one that never tires. */
export function patienceLeft(encounter: Encounter): number | null {
  const patience = patienceOf(encounter)
  return patience === null ? null : Math.max(patience - encounter.approach.breaks, 1)
}

/** The most throws that the encounter can last, with this kind first; null if there is no end. */
export function throwsCounted(encounter: Encounter, capsule: CapsuleId): number | null {
  const patience = patienceLeft(encounter)
  if (encounter.refills) return patience
  const held = heldIn(encounter.bag, capsule)
  const plain = capsule === 'catch' ? 0 : heldIn(encounter.bag, 'catch')
  return Math.min(held + plain, patience ?? Infinity)
}

/**
 * The chance that the encounter ends in a catch, if this kind is thrown for as long as it lasts,
 * and then Catch Capsules.
 */
export function catchChance(encounter: Encounter, capsule: CapsuleId): number {
  const chosen = oddsOf(termsOf(encounter, capsule))
  const plain = oddsOf(termsOf(encounter, 'catch'))
  const held = heldIn(encounter.bag, capsule)
  const throws = throwsCounted(encounter, capsule)
  // With no end to the throws, only a flight stops a catch.
  const inTheEnd = throws === null ? plain.caught / (plain.caught + plain.fled) : 0
  return Array.from({ length: throws ?? held }, (_, at) =>
    at < held ? chosen : plain,
  ).reduceRight(
    (later, { caught, brokeFree, rolls }) => (caught + brokeFree * later) / rolls,
    inTheEnd,
  )
}
