import { afterBerry, afterSneak } from '@game/adventure/activities/encounter/choices'
import { freshEncounter, type Encounter } from '@game/adventure/activities/encounter/encounter'
import { catchChance, startlePercent } from '@game/adventure/activities/encounter/terms'
import type { CapsuleId } from '@game/adventure/ids'
import type { Species, World } from '@game/adventure/world/world'
import { MAX_CAPSULES } from '@game/trainer/trainer'

/** A first encounter, with no help from the party. */
export const firstEncounter = (species: Species, world: World): Encounter =>
  freshEncounter(species, world, { party: [], escapes: [] })

/** The exact chance of a catch from sneaking so often, and then throwing a full bag of one kind. */
export function chanceOfPlan(encounter: Encounter, capsule: CapsuleId, sneaks = 0): number {
  if (sneaks > 0) {
    const unstartled = 1 - startlePercent(encounter) / 100
    return unstartled * chanceOfPlan(afterSneak(encounter), capsule, sneaks - 1)
  }
  const bag = { capsules: { [capsule]: MAX_CAPSULES }, berries: 0 }
  return catchChance({ ...encounter, bag }, capsule)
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
