import type { Encounter } from '@game/adventure/activities/encounter/encounter'
import { patienceOf, startlePercent, termsOf } from '@game/adventure/activities/encounter/terms'
import { afterBerry, afterSneak } from '@game/adventure/activities/encounter/choices'
import type { CapsuleId } from '@game/adventure/ids'
import { UNTOUCHED } from '@game/adventure/habitats/habitat-state'
import type { Species, World } from '@game/adventure/world/world'
import { oddsOf, type Odds } from '@game/throw/throw'

/** A first encounter, with no help from the party. */
export function firstEncounter(species: Species, { topRoll }: World): Encounter {
  return {
    sightingId: null,
    species,
    role: 'wild',
    gleaming: false,
    approach: UNTOUCHED,
    bag: { capsules: {}, berries: 0 },
    helpers: [],
    escapes: 0,
    hasRoom: true,
    topRoll,
  }
}

/** The exact chance of a catch from sneaking so often, and then throwing one kind of capsule. */
export function chanceOfPlan(encounter: Encounter, capsule: CapsuleId, sneaks = 0): number {
  if (sneaks > 0) {
    const unstartled = 1 - startlePercent(encounter) / 100
    return unstartled * chanceOfPlan(afterSneak(encounter), capsule, sneaks - 1)
  }
  return encounterChance(oddsOf(termsOf(encounter, capsule)), patienceOf(encounter) ?? Infinity)
}

/** The least that a berry and a Habitat capsule add to an encounter with rarity 5, in points. */
export function leastGainAgainstRarest(world: World): number | null {
  const gains = world.species
    .filter(({ rarity }) => rarity === 5)
    .map((species) => {
      const encounter = firstEncounter(species, world)
      const prepared = chanceOfPlan(afterBerry(encounter), species.habitat)
      return 100 * (prepared - chanceOfPlan(encounter, 'catch'))
    })
  return gains.length > 0 ? gains.reduce((least, gain) => Math.min(least, gain)) : null
}

/** The chance of a catch from throwing with the same odds until the encounter is over. */
export function encounterChance({ rolls, caught, brokeFree }: Odds, throws = Infinity): number {
  const again = brokeFree / rolls
  return again === 1 ? 0 : ((caught / rolls) * (1 - again ** throws)) / (1 - again)
}
