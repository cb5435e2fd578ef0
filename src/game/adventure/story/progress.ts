import { guardianOf } from '../habitats/guardians'
import type { HabitatId } from '../ids'
import type { AdventureGame } from '../state'
import type { World } from '../world/world'
import { hasHeard } from './step'
import type { Act } from './view-types'

/** The habitats that have a guardian, and so a warden. */
export const wardedIn = (world: World): HabitatId[] =>
  world.habitats.flatMap(({ id, guardian }) => (guardian ? id : []))

/** Those of them that are open, in the order in which the player opened them. */
export function routeOf(game: AdventureGame, world: World): HabitatId[] {
  const warded = wardedIn(world)
  return game.habitats.map(({ habitat }) => habitat).filter((id) => warded.includes(id))
}

/** The habitats whose guardian says goodnight again, in the order in which they came back. */
export const voicesOf = (game: AdventureGame): HabitatId[] =>
  game.guardiansCaught.filter((habitat) => hasHeard(game, `${habitat}-voice`))

/** How far the player is towards bringing out a habitat's guardian, from 0 to 1. */
export function shareOf(game: AdventureGame, world: World, id: HabitatId): number {
  const habitat = world.habitats.find((each) => each.id === id)
  const guardian = habitat && guardianOf(game, world, habitat)
  if (!guardian || guardian.status !== 'hidden' || guardian.needed === 0) return 1
  return guardian.progress / guardian.needed
}

export function actOf(game: AdventureGame): Act {
  if (hasHeard(game, 'goodnight')) return 'rested'
  if (hasHeard(game, 'answer')) return 'waiting'
  return hasHeard(game, 'turn') ? 'listening' : 'question'
}
