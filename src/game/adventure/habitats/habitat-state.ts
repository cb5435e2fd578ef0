import type { HabitatId } from '../ids'
import { hasCaught } from '../progress/census'
import type { AdventureGame, Approach, HabitatState } from '../state'
import type { Turn } from '../turn'
import type { Habitat, Species, World } from '../world/world'
import { scatterFirstFinds } from './finds'

export const UNTOUCHED: Approach = { sneaks: 0, fed: false, breaks: 0 }

export function habitatStateOf(game: AdventureGame, place: string): HabitatState | undefined {
  return game.habitats.find(({ habitat }) => habitat === place)
}

export const isOpen = (game: AdventureGame, habitat: HabitatId): boolean =>
  habitatStateOf(game, habitat) !== undefined

/** Every habitat up to and including the first whose guardian is still free. None closes again. */
export function reachableHabitats(game: AdventureGame, world: World): readonly Habitat[] {
  const guarded = world.habitats.findIndex(
    ({ id, guardian }) => guardian && !game.guardiansCaught.includes(id),
  )
  return world.habitats.filter(({ id }, at) => guarded < 0 || at <= guarded || isOpen(game, id))
}

/** Guardians and the finale wander like any other once they have been caught as such. */
export function wandererTest(
  game: AdventureGame,
  world: World,
  { id, guardian }: Habitat,
): (species: Species) => boolean {
  const hiddenGuardian = game.guardiansCaught.includes(id) ? null : guardian
  const hiddenFinale = hasCaught(game, world.finale.name) ? null : world.finale
  return (species) => species !== hiddenGuardian && species !== hiddenFinale
}

export function wanderersOf(game: AdventureGame, world: World, habitat: Habitat): Species[] {
  return habitat.residents.filter(wandererTest(game, world, habitat))
}

export function openHabitats(turn: Turn): void {
  for (const { id: habitat } of reachableHabitats(turn.game, turn.world)) {
    if (isOpen(turn.game, habitat)) continue
    const opened = { habitat, sightings: [], finds: [], encounters: 0 }
    turn.update({ habitats: [...turn.game.habitats, opened] })
    if (!turn.isFirst) turn.tell({ type: 'habitat-opened', habitat })
    scatterFirstFinds(turn, habitat)
  }
}
