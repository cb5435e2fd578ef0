import { oddsOf, plainTerms, type Odds, type ThrowTerms } from '../../../throw/throw'
import { heldIn } from '../../bag'
import { isHabitat, type CapsuleId, type HabitatId } from '../../ids'
import type { Modifier } from '../../view-types'
import type { Encounter } from './encounter'

export const CAPSULE_DIVISORS = { catch: 1, sturdy: 1.5, prime: 2.25, habitat: 3 } as const
/** Of the threshold, for each party member that is strong against the monster. */
const HELPER_PERCENT = 6
/** After this many escapes, the next throw can't miss. */
const ESCAPES_TO_CERTAINTY = 4

const SNEAK_FACTOR = 0.75
const BERRY_FACTOR = 0.5
/** For the first step closer, and the second. */
const STARTLE_PERCENTS = [10, 15]
const IMPATIENT_FROM_RARITY = 3
const PATIENCE = 2

/** What a capsule divides the threshold by for a monster of `habitat`. A Star leaves none. */
export function divisorOf(capsule: CapsuleId, habitat: HabitatId): number | null {
  if (capsule === 'star') return null
  if (!isHabitat(capsule)) return CAPSULE_DIVISORS[capsule]
  return capsule === habitat ? CAPSULE_DIVISORS.habitat : CAPSULE_DIVISORS.catch
}

export function modifiersOf({ helpers, approach, escapes }: Encounter): Modifier[] {
  const { sneaks, fed } = approach
  const modifiers: Modifier[] = []
  if (helpers.length > 0) {
    const catchFactor = (100 - HELPER_PERCENT * helpers.length) / 100
    modifiers.push({ kind: 'party', catchFactor, memberIds: helpers.map(({ id }) => id) })
  }
  if (escapes > 0) {
    const catchFactor = Math.max(1 - escapes / ESCAPES_TO_CERTAINTY, 0)
    modifiers.push({ kind: 'pity', catchFactor, escapes })
  }
  if (sneaks > 0) modifiers.push({ kind: 'sneak', catchFactor: SNEAK_FACTOR ** sneaks, sneaks })
  if (fed) modifiers.push({ kind: 'berry', fleeFactor: BERRY_FACTOR })
  return modifiers
}

/** Classic's terms, moved by the capsule and by exactly the modifiers that the view lists. */
export function termsOf(encounter: Encounter, capsule: CapsuleId): ThrowTerms {
  const { species, topRoll, role } = encounter
  const plain = plainTerms(species, topRoll)
  let misses = plain.catchFrom
  let fleeFactor = 1
  for (const modifier of modifiersOf(encounter)) {
    if (modifier.kind === 'berry') fleeFactor *= modifier.fleeFactor
    else misses *= modifier.catchFactor
  }
  const divisor = divisorOf(capsule, species.habitat)
  const withStar = role === 'finale' ? topRoll + 1 : 0
  const catchFrom = divisor === null ? withStar : Math.round(misses / divisor)
  // Only a miss can be a flight, so a berry halves the flights that are left.
  const flights = Math.min(plain.fleeBelow, catchFrom)
  return { topRoll, catchFrom, fleeBelow: Math.floor(flights * fleeFactor) }
}

export function startlePercent({ approach }: Encounter): number {
  return STARTLE_PERCENTS[approach.sneaks] ?? 0
}

/** How often it may break free before it leaves; null for one that never tires. */
export function patienceOf({ species, approach }: Encounter): number | null {
  if (species.rarity < IMPATIENT_FROM_RARITY) return null
  return approach.fed ? PATIENCE + 1 : PATIENCE
}

/** The throws that it will stay for; null for one that never tires. */
export function patienceLeft(encounter: Encounter): number | null {
  const patience = patienceOf(encounter)
  return patience === null ? null : Math.max(patience - encounter.approach.breaks, 1)
}

/**
 * The chance that the encounter ends in a catch, if this kind is thrown for as long as it lasts,
 * and then the Catch Capsules in the bag.
 */
export function catchChance(encounter: Encounter, capsule: CapsuleId): number {
  const kinds: CapsuleId[] = capsule === 'catch' ? [capsule] : [capsule, 'catch']
  return kinds
    .flatMap((kind) =>
      Array<Odds>(heldIn(encounter.bag, kind)).fill(oddsOf(termsOf(encounter, kind))),
    )
    .slice(0, patienceLeft(encounter) ?? undefined)
    .reduceRight((later, { caught, brokeFree, rolls }) => (caught + brokeFree * later) / rolls, 0)
}
