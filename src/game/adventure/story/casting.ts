import type { Species, World } from '../world/world'
import type { Meeting } from './people'
import { wardedIn } from './progress'
import type { Circumstance } from './script/line'

/** The index's species, in the order of catching. */
type Caught = readonly string[]

/** The species that the player chose. Before the choice, the first on offer stands in. */
export function starterOf(caught: Caught, world: World): Species {
  const [first] = caught
  return first ? world.named(first) : (world.starters[0] ?? world.finale)
}

const beats = (world: World, winner: Species, loser: Species): boolean =>
  world.strongAgainst(winner.type).includes(loser.type)

/** The starter that beats the player's, or else another, or else the twin of the only one. */
function rivalsStarterOf(caught: Caught, world: World): Species {
  const starter = starterOf(caught, world)
  const others = world.starters.filter((species) => species !== starter)
  return others.find((other) => beats(world, other, starter)) ?? others[0] ?? starter
}

/** It evolves once by the third meeting, and again by the fifth, but never into a guardian. */
export function rivalsPartnerOf(caught: Caught, world: World, meeting: Meeting): Species {
  const grown = (species: Species): Species =>
    species.evolvesInto.map((name) => world.named(name)).find((next) => !world.isGuardian(next)) ??
    species
  const first = rivalsStarterOf(caught, world)
  if (meeting < 3) return first
  return meeting < 5 ? grown(first) : grown(grown(first))
}

export function circumstancesOf(caught: Caught, world: World): Circumstance[] {
  const starter = starterOf(caught, world)
  const rivals = rivalsStarterOf(caught, world)
  return [
    wardedIn(world).length > 0 ? 'guardians' : 'no-guardians',
    rivals !== starter && beats(world, rivals, starter) ? 'outmatched' : 'not-outmatched',
    ...(starter === world.finale ? (['finale-is-partner'] as const) : []),
  ]
}
