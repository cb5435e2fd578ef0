import type { HabitatId } from '../ids'
import { hasCaught } from '../progress/census'
import type { AdventureGame, Approach, HabitatState, Sighting } from '../state'
import type { Habitat, Species, World } from '../world/world'

export const UNTOUCHED: Approach = { fed: false, breaks: 0 }

export const isUntouched = ({ fed, breaks, tussle, calm }: Approach): boolean =>
  !fed && breaks === 0 && !tussle && !calm

/** One of those that a habitat keeps its number of. Any other comes on top. */
export const isWild = ({ guardian, tame }: Sighting): boolean => !guardian && !tame

export function habitatStateOf(game: AdventureGame, place: string): HabitatState | undefined {
  return game.habitats.find(({ habitat }) => habitat === place)
}

export const isOpen = (game: AdventureGame, habitat: HabitatId): boolean =>
  habitatStateOf(game, habitat) !== undefined

export const openHabitatsOf = (game: AdventureGame, world: World): Habitat[] =>
  world.habitats.filter(({ id }) => isOpen(game, id))

/** Guardians and the finale wander like any other once they have been caught as such. */
export function wildlifeTest(
  game: AdventureGame,
  world: World,
  { id, guardian }: Habitat,
): (species: Species) => boolean {
  const hiddenGuardian = game.guardiansCaught.includes(id) ? null : guardian
  const hiddenFinale = hasCaught(game, world.finale.name) ? null : world.finale
  return (species) => species !== hiddenGuardian && species !== hiddenFinale
}

export function wildlifeOf(game: AdventureGame, world: World, habitat: Habitat): Species[] {
  return habitat.residents.filter(wildlifeTest(game, world, habitat))
}
