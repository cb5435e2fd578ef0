import type { RosterIndex } from '../roster/roster-index'
import { habitatEncounter, type Encounter } from './activities/encounter/encounter'
import { expeditionEncounter } from './activities/expedition/line-up'
import { viewChallenge } from './activities/duel/view'
import { ruleOf } from './habitats/conditions'
import { waysOn } from './habitats/opening'
import { secretOf } from './habitats/secrets'
import { deedsOf } from './progress/deeds'
import { isDone } from './progress/research'
import { achievementsOf } from './progress/achievements'
import { caughtIn, hasBegun, hasCaught, hasSeen } from './progress/census'
import { milestonesOf } from './progress/registering'
import { evolutionOptions } from './ranch/evolving'
import type { AdventureGame, Sighting } from './state'
import { viewEncounter } from './activities/encounter/view'
import { viewEarlierExpedition, viewExpedition } from './activities/expedition/view'
import { goalOf } from './progress/goal'
import { viewShop } from './shop/view'
import type {
  AdventureView,
  HabitatView,
  IndexView,
  SightingView,
  ViewBeforeGoal,
} from './view-types'
import { habitatStateOf, isOpen } from './habitats/habitat-state'
import { finaleOf, guardianOf, roleOf } from './habitats/guardians'
import { worldOf, type Habitat, type World } from './world/world'
import { viewStory } from './story/view'

export type * from './view-types'

export function viewAdventure(
  game: AdventureGame,
  roster: RosterIndex,
  today: string,
): AdventureView {
  const world = worldOf(roster)
  const { activity } = game
  const here = habitatStateOf(game, game.place)
  const encounter = currentEncounter(game, world)
  const view: ViewBeforeGoal = {
    rules: game.rules,
    starters: hasBegun(game) ? null : world.starters.map(({ name }) => name),
    place: game.place,
    difficulty: game.difficulty,
    habitats: inOrder(game, world).map((habitat) => viewHabitat(game, world, habitat)),
    waysOn: hasBegun(game) ? waysOn(game, world).map(({ id }) => id) : [],
    finale: finaleOf(game, world),
    sightings: here?.sightings.map((sighting) => viewSighting(game, world, sighting)) ?? [],
    finds: here?.finds ?? [],
    encounter: encounter ? viewEncounter(game, encounter) : null,
    challenge: activity.type === 'duel' ? viewChallenge(game, world, activity) : null,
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
    story: viewStory(game, world),
    deeds: deedsOf(game),
    whatsNew: game.whatsNew ?? null,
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
    case 'duel':
    case 'dialogue':
      return undefined
  }
}

function inOrder(game: AdventureGame, world: World): Habitat[] {
  const opened = game.habitats.flatMap(({ habitat }) =>
    world.habitats.filter(({ id }) => id === habitat),
  )
  return [...new Set([...opened, ...world.habitats])]
}

function viewHabitat(game: AdventureGame, world: World, habitat: Habitat): HabitatView {
  const { id, residents } = habitat
  return {
    id,
    open: isOpen(game, id),
    species: residents.length,
    caught: caughtIn(game, world, id),
    guardian: guardianOf(game, world, habitat),
    rule: ruleOf(id, habitatStateOf(game, id)),
    secret: secretOf(game, world, id),
  }
}

function viewSighting(game: AdventureGame, world: World, sighting: Sighting): SightingView {
  const { id, name, gleaming = false, tame = false, guardian } = sighting
  const { type } = world.named(name)
  const isAskedFor = game.requests.some(
    ({ wish }) =>
      (wish.kind === 'species' && wish.name === name) ||
      (wish.kind === 'type' && wish.monsterType === type),
  )
  const isCatchable = tame || !guardian
  const uncaught = hasSeen(game, name) ? 'seen' : 'unseen'
  return {
    id,
    name,
    status: hasCaught(game, name) ? 'caught' : uncaught,
    gleaming,
    role: roleOf(sighting, world),
    tame,
    forResearch: isCatchable && hasCaught(game, name) && !isDone(game, name, 'catch-again'),
    forRequest: isCatchable && isAskedFor,
  }
}

function viewIndex({ caught, seen, research }: AdventureGame, world: World): IndexView {
  const milestones = milestonesOf(world).map(({ species, coins, stars }) => ({
    species,
    coins,
    stars,
    reached: caught.length >= species,
  }))
  return { total: world.species.length, caught, seen, research, milestones }
}
