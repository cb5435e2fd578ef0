import { afterBerry, berryRefusal } from '@game/adventure/activities/encounter/choices'
import { throwRefusal, withTussle } from '@game/adventure/activities/encounter/choices'
import { freshEncounter, type Encounter } from '@game/adventure/activities/encounter/encounter'
import { catchChance } from '@game/adventure/activities/encounter/terms'
import { afterRound, roundsLeft, wildMove } from '@game/adventure/activities/encounter/tussle'
import { wildOf } from '@game/adventure/activities/encounter/tussle'
import { CAPSULES, type CapsuleId } from '@game/adventure/ids'
import type { Species, World } from '@game/adventure/world/world'
import { legalMoves } from '@game/duel/position'
import { MAX_CAPSULES } from '@game/trainer/trainer'

/** A first encounter, with no help from the party. */
export const firstEncounter = (species: Species, world: World): Encounter =>
  freshEncounter(species, world, { party: [], escapes: [] })

/** The exact chance of a catch from throwing a full bag of one kind. */
export function chanceWith(encounter: Encounter, capsule: CapsuleId): number {
  const bag = { capsules: { [capsule]: MAX_CAPSULES }, berries: 0 }
  return catchChance({ ...encounter, bag }, capsule)
}

/** The encounter after whichever rounds leave the monster with the least health, but standing. */
export function afterBestTussle(encounter: Encounter): Encounter {
  const { tussle } = encounter
  if (!tussle || roundsLeft(tussle) === 0) return encounter
  const shown = wildMove(tussle)
  const healthIn = (each: Encounter): number => (each.tussle ? wildOf(each.tussle).health : 0)
  return legalMoves(tussle.position.sides[0])
    .map((move) => withTussle(encounter, afterRound(tussle, shown, move)))
    .filter((each) => healthIn(each) > 0)
    .map(afterBestTussle)
    .reduce((best, each) => (healthIn(each) < healthIn(best) ? each : best), encounter)
}

/** What the best tussle, a berry and the best capsule in the bag but a Star add to plain throws. */
export function gainByPlanning(encounter: Encounter): number {
  const tussled = afterBestTussle(encounter)
  const prepared = berryRefusal(tussled) ? tussled : afterBerry(tussled)
  const bought = CAPSULES.filter((kind) => kind !== 'star' && !throwRefusal(prepared, kind))
  const chances = (['catch', ...bought] as const).map((kind) => catchChance(prepared, kind))
  return Math.max(...chances) - catchChance(encounter, 'catch')
}

/** The least that a berry and a Habitat capsule add to an encounter with rarity 5, in points. */
export function leastGainAgainstRarest(world: World): number | null {
  const gains = world.species
    .filter(({ rarity }) => rarity === 5)
    .map((species) => {
      const encounter = firstEncounter(species, world)
      const prepared = chanceWith(afterBerry(encounter), species.habitat)
      return 100 * (prepared - chanceWith(encounter, 'catch'))
    })
  return gains.length > 0 ? gains.reduce((least, gain) => Math.min(least, gain)) : null
}
