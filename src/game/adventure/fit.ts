import { SIGHTINGS_PER_HABITAT } from './limits'
import type { AdventureGame, HabitatState, Wish } from './state'
import { reachableHabitats } from './habitats/habitat-state'
import { nextChallenge } from './habitats/guardians'
import type { World } from './world/world'

/** Whether a game that passed its schema could have been played in this world. */
export function fitsWorld(game: AdventureGame, world: World): boolean {
  const { roster } = world
  const wishes = game.requests.map(({ wish }) => wish)
  const types = [...game.lures, ...game.essence.type].map(([type]) => type)
  return (
    speciesNamedIn(game).every((name) => roster.has(name)) &&
    [...types, ...wishes.flatMap(typeIn)].every((type) => roster.countOf(type) > 0) &&
    hasRightHabitats(game, world) &&
    game.grounds.every((ground) => hasRightSightings(game, world, ground))
  )
}

function speciesNamedIn(game: AdventureGame): string[] {
  const sightings = game.grounds.flatMap((ground) => ground.sightings)
  return [
    ...(game.starter === null ? [] : [game.starter]),
    ...game.caught,
    ...game.seen,
    ...[...game.party, ...game.ranch, ...sightings].map(({ name }) => name),
    ...[...game.escapes, ...game.essence.family].map(([name]) => name),
    ...game.requests.flatMap(({ wish }) => (wish.kind === 'species' ? wish.name : [])),
  ]
}

const typeIn = (wish: Wish): string[] => (wish.kind === 'type' ? [wish.monsterType] : [])

function hasRightHabitats(game: AdventureGame, world: World): boolean {
  const expected = game.starter === null ? [] : reachableHabitats(game, world).map(({ id }) => id)
  return (
    game.grounds.map(({ habitat }) => habitat).join() === expected.join() &&
    game.guardiansCaught.every((habitat) => expected.includes(habitat))
  )
}

function hasRightSightings(game: AdventureGame, world: World, ground: HabitatState): boolean {
  const guardians = ground.sightings.filter(({ guardian }) => guardian)
  const wild = ground.sightings.length - guardians.length
  const challenge = nextChallenge(game, world)
  return (
    wild <= SIGHTINGS_PER_HABITAT &&
    guardians.length <= 1 &&
    guardians.every(({ name }) => name === challenge.name) &&
    ground.sightings.every(({ name }) => world.named(name).habitat === ground.habitat)
  )
}
