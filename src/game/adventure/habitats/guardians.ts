import { hasBeaten, type OpponentOf } from '../activities/duel/opponent'
import type { Role } from '../events'
import type { HabitatId } from '../ids'
import { caughtIn, hasCaught } from '../progress/census'
import type { AdventureGame, Sighting } from '../state'
import type { Turn } from '../turn'
import type { GuardianView } from '../view-types'
import type { Habitat, Species, World } from '../world/world'
import { habitatStateOf, isOpen, UNTOUCHED } from './habitat-state'

/** A guardian or the finale, and how the trainer stands with it. */
export type Keeper = GuardianView & Readonly<{ habitat: HabitatId }>

export function guardianOf(game: AdventureGame, world: World, habitat: Habitat): Keeper | null {
  const { id, guardian, needed } = habitat
  if (!guardian) return null
  // An evolved guardian or a finale does not count towards bringing out the guardian.
  const aside = [guardian, world.finale].filter(
    (species) => species.habitat === id && hasCaught(game, species.name),
  )
  const progress = Math.min(caughtIn(game, world, id) - aside.length, needed)
  return keeper(game, guardian, { progress, needed, caught: game.guardiansCaught.includes(id) })
}

/** It comes out for a trainer who has every guardian and every other species. */
export function finaleOf(game: AdventureGame, world: World): Keeper {
  const needed = world.species.length - 1
  const onlyEvolved = world.habitats.filter(
    ({ id, guardian }) =>
      guardian && hasCaught(game, guardian.name) && !game.guardiansCaught.includes(id),
  )
  const progress = Math.min(game.caught.length - onlyEvolved.length, needed)
  const caught = hasCaught(game, world.finale.name)
  return keeper(game, world.finale, { progress, needed, caught })
}

/** The guardians of the open habitats, in the order of opening, and then the finale. */
export function keepersOf(game: AdventureGame, world: World): Keeper[] {
  const guardians = game.habitats
    .flatMap(({ habitat }) => world.habitats.filter(({ id }) => id === habitat))
    .flatMap((habitat) => guardianOf(game, world, habitat) ?? [])
  return [...guardians, finaleOf(game, world)]
}

export function roleOf({ name, guardian }: Sighting, world: World): Role {
  if (!guardian) return 'wild'
  return name === world.finale.name ? 'finale' : 'guardian'
}

type Named = Pick<Species, 'name' | 'habitat'>

export function opponentFor(
  { name, habitat }: Named,
  world: World,
): OpponentOf<'guardian' | 'finale'> {
  return name === world.finale.name ? { kind: 'finale' } : { kind: 'guardian', habitat }
}

export function guardianSighting(
  game: AdventureGame,
  { name, habitat }: Named,
): Sighting | undefined {
  return habitatStateOf(game, habitat)?.sightings.find(
    (each) => each.guardian && each.name === name,
  )
}

/**
 * Those that should be on the map. One that was caught with no duel, as under format 1, comes out
 * for that duel, and the finale then waits until the guardians have had theirs.
 */
export function keepersDue(game: AdventureGame, world: World): Keeper[] {
  const keepers = keepersOf(game, world)
  const unbeaten = keepers.filter((each) => !hasBeaten(game, opponentFor(each, world)))
  return keepers.filter((each) => {
    if (!isOpen(game, each.habitat)) return false
    if (each.status !== 'caught') return each.progress >= each.needed
    return each.name === world.finale.name ? unbeaten[0] === each : unbeaten.includes(each)
  })
}

export function summonGuardians(turn: Turn): void {
  for (const due of keepersDue(turn.game, turn.world)) {
    if (guardianSighting(turn.game, due)) continue
    const { name, habitat } = due
    const id = turn.newId()
    const tame = hasBeaten(turn.game, opponentFor(due, turn.world))
    const sighting: Sighting = {
      id,
      name,
      guardian: true,
      ...(tame && { tame }),
      approach: UNTOUCHED,
    }
    turn.updateHabitat(habitat, ({ sightings }) => ({ sightings: [...sightings, sighting] }))
    turn.tell({ type: 'guardian-appeared', habitat, id, name, role: roleOf(sighting, turn.world) })
  }
}

/** After a win it waits to be caught, or goes home if it has been. */
export function tameGuardian(turn: Turn, beaten: Keeper): void {
  const sighting = guardianSighting(turn.game, beaten)
  turn.updateHabitat(beaten.habitat, ({ sightings }) => ({
    sightings: sightings.flatMap((each): Sighting | Sighting[] => {
      if (each !== sighting) return each
      return beaten.status === 'caught' ? [] : { ...each, tame: true }
    }),
  }))
}

export function guardianCaught(turn: Turn, { name, habitat }: Species, role: Role): void {
  if (role === 'guardian') turn.update({ guardiansCaught: [...turn.game.guardiansCaught, habitat] })
  turn.tell({ type: 'guardian-caught', habitat, name, role })
}

function keeper(
  game: AdventureGame,
  species: Species,
  { progress, needed, caught }: { progress: number; needed: number; caught: boolean },
): Keeper {
  const { name, habitat } = species
  const sighting = guardianSighting(game, species)
  const presence = sighting?.tame ? 'beaten' : 'out'
  const freedom = sighting ? presence : 'hidden'
  const awaitsDuel = freedom === 'out'
  return { name, habitat, status: caught ? 'caught' : freedom, progress, needed, awaitsDuel }
}
