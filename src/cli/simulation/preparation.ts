import type { Meeting } from '@game/adventure/encounter/meeting'
import { patienceOf, startlePercent, termsOf } from '@game/adventure/encounter/terms'
import { afterBerry, afterSneak } from '@game/adventure/encounter/choices'
import type { CapsuleId } from '@game/adventure/ids'
import { UNTOUCHED } from '@game/adventure/wild/grounds'
import type { Species, World } from '@game/adventure/world/world'
import { oddsOf } from '@game/encounter/throw'
import { meetingChance } from './meeting-chance'

/** A first meeting, with no help from the party. */
export function firstMeeting(species: Species, { topRoll }: World): Meeting {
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
export function chanceOfPlan(meeting: Meeting, capsule: CapsuleId, sneaks = 0): number {
  if (sneaks > 0) {
    const unstartled = 1 - startlePercent(meeting) / 100
    return unstartled * chanceOfPlan(afterSneak(meeting), capsule, sneaks - 1)
  }
  return meetingChance(oddsOf(termsOf(meeting, capsule)), patienceOf(meeting) ?? Infinity)
}

/** The least that a berry and a Habitat capsule add to a meeting with rarity 5, in points. */
export function leastGainAgainstRarest(world: World): number | null {
  const gains = world.species
    .filter(({ rarity }) => rarity === 5)
    .map((species) => {
      const meeting = firstMeeting(species, world)
      const prepared = chanceOfPlan(afterBerry(meeting), species.habitat)
      return 100 * (prepared - chanceOfPlan(meeting, 'catch'))
    })
  return gains.length > 0 ? gains.reduce((least, gain) => Math.min(least, gain)) : null
}
