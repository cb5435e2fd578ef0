import type { RosterIndex } from '../roster/roster-index'
import { habitatEncounter, type Encounter } from './activities/encounter/encounter'
import { expeditionEncounter } from './activities/expedition/line-up'
import { TRACKS_FULL } from './limits'
import { achievementsOf } from './progress/achievements'
import { caughtIn, hasCaught, hasSeen } from './progress/census'
import { milestonesOf } from './progress/registering'
import { evolutionOptions } from './ranch/evolving'
import type { AdventureGame, Sighting } from './state'
import { viewEncounter } from './activities/encounter/view'
import { viewEarlierExpedition, viewExpedition } from './activities/expedition/view'
import { goalOf, type ViewBeforeGoal } from './progress/goal'
import { viewShop } from './shop/view'
import type { AdventureView, HabitatView, IndexView, SightingView } from './view-types'
import { habitatStateOf, isOpen } from './habitats/habitat-state'
import { finaleOf, guardianOf, roleOf } from './habitats/guardians'
import { worldOf, type Habitat, type World } from './world/world'

export type * from './view-types'

export function viewAdventure(
  game: AdventureGame,
  roster: RosterIndex,
  today: string,
): AdventureView {
  const world = worldOf(roster)
  const here = habitatStateOf(game, game.place)
  const encounter = currentEncounter(game, world)
  const view: ViewBeforeGoal = {
    rules: game.rules,
    starters: game.activity.type === 'starter' ? world.starters.map(({ name }) => name) : null,
    place: game.place,
    habitats: world.habitats.map((habitat) => viewHabitat(game, world, habitat)),
    finale: finaleOf(game, world),
    sightings: here?.sightings.map((sighting) => viewSighting(game, world, sighting)) ?? [],
    finds: here?.finds ?? [],
    encounter: encounter ? viewEncounter(game, encounter) : null,
    tracks: { meter: game.tracks.meter, full: TRACKS_FULL, habitat: game.tracks.habitat },
    lures: game.lures.map(([monsterType, arrivals]) => ({
      monsterType,
      habitat: world.homeOf(monsterType),
      arrivals,
    })),
    coins: game.coins,
    bag: game.bag,
    starsWaiting: game.starsWaiting,
    shop: viewShop(game, world),
    party: game.party,
    ranch: game.ranch,
    justReleased: game.lastRelease?.leavers.map(({ monster }) => monster) ?? [],
    escapes: game.escapes,
    essence: (['family', 'type'] as const).flatMap((of) =>
      game.essence[of].map(([name, amount]) => ({ source: { of, name }, amount })),
    ),
    evolutions: evolutionOptions(game, world),
    index: viewIndex(game, world),
    requests: game.requests,
    achievements: achievementsOf(game, world),
    counters: game.counters,
    decorations: game.decorations,
    outfit: game.outfit,
    expedition: viewExpedition(game, world, today),
    earlierExpedition: viewEarlierExpedition(game, world, today),
    ending: game.ending,
  }
  return { ...view, goal: goalOf(game, world, view) }
}

function currentEncounter(game: AdventureGame, world: World): Encounter | undefined {
  const { activity } = game
  switch (activity.type) {
    case 'encounter':
      return habitatEncounter(game, world, activity.sightingId)
    case 'expedition':
      return expeditionEncounter(activity, world)
    case 'starter':
    case 'roaming':
      return undefined
  }
}

function viewHabitat(game: AdventureGame, world: World, habitat: Habitat): HabitatView {
  const { id, residents } = habitat
  return {
    id,
    open: isOpen(game, id),
    species: residents.length,
    caught: caughtIn(game, world, id),
    guardian: guardianOf(game, world, habitat),
  }
}

function viewSighting(game: AdventureGame, world: World, sighting: Sighting): SightingView {
  const { id, name, gleaming = false } = sighting
  const uncaught = hasSeen(game, name) ? 'seen' : 'unseen'
  return {
    id,
    name,
    status: hasCaught(game, name) ? 'caught' : uncaught,
    gleaming,
    role: roleOf(sighting, world),
    tracked: game.tracks.sightingId === id,
  }
}

function viewIndex({ caught, seen }: AdventureGame, world: World): IndexView {
  const milestones = milestonesOf(world).map(({ species, coins, stars }) => ({
    species,
    coins,
    stars,
    reached: caught.length >= species,
  }))
  return { total: world.species.length, caught, seen, milestones }
}
