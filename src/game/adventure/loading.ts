import type { RosterIndex } from '../roster/roster-index'
import { isWon } from './activities/duel/challenge'
import { rulesFor } from './activities/duel/opponents'
import { finishExpedition } from './activities/expedition/expedition'
import { expeditionEncounter } from './activities/expedition/line-up'
import { replenish } from './habitats/arrivals'
import { guardianSighting, keepersDue, summonGuardians } from './habitats/guardians'
import { habitatStateOf, isWild, wildlifeOf } from './habitats/habitat-state'
import { openHabitats } from './habitats/opening'
import { FINDS_PER_HABITAT, REQUESTS_ON_BOARD, SIGHTINGS_PER_HABITAT } from './limits'
import { hasBegun } from './progress/census'
import { canBeGranted, postRequests } from './progress/requests'
import { topUp } from './shop/shop'
import type { AdventureGame, Challenge, Sighting } from './state'
import { joinStory } from './story/joining'
import { Turn } from './turn'
import { worldOf, type Habitat } from './world/world'

/** Drops what the rules generated and would not allow today, then generates what is missing. */
const REFRESH = [
  dropStaleSightings,
  openHabitats,
  summonGuardians,
  leaveWhatIsGone,
  dropStaleRequests,
  topUp,
  replenish,
  postRequests,
]

/**
 * A saved game, fit for play under today's tuning. One that was saved under the same tuning comes
 * back unchanged. Undefined if it names a monster or a type that the roster lacks.
 */
export function loadAdventure(game: AdventureGame, roster: RosterIndex): AdventureGame | undefined {
  if (!hasAllThatIsNamed(roster, game)) return undefined
  // None of the steps asks for the date.
  const turn = new Turn(game, worldOf(roster), '')
  joinStory(turn)
  if (hasBegun(game)) for (const step of REFRESH) step(turn)
  return turn.finish().state
}

function hasAllThatIsNamed(roster: RosterIndex, game: AdventureGame): boolean {
  const wishes = game.requests.map(({ wish }) => wish)
  const sightings = game.habitats.flatMap((habitat) => habitat.sightings)
  const { activity } = game
  const leavers = game.lastRelease?.leavers.map(({ monster }) => monster) ?? []
  const approaches = [...sightings, ...(activity.type === 'expedition' ? [activity] : [])]
  const species = [
    ...game.caught,
    ...game.seen,
    ...Object.values(game.research).flat(),
    ...[...game.party, ...game.ranch, ...leavers].flatMap(({ name, was }) =>
      was === undefined ? name : [name, was],
    ),
    ...sightings.map(({ name }) => name),
    ...approaches.flatMap(({ approach }) => approach.tussle?.name ?? []),
    ...game.escapes.map(([name]) => name),
    ...wishes.flatMap((wish) => (wish.kind === 'species' ? wish.name : [])),
  ]
  const types = [
    ...game.lures.map(([type]) => type),
    ...wishes.flatMap((wish) => (wish.kind === 'type' ? wish.monsterType : [])),
  ]
  return (
    species.every((name) => roster.has(name)) && types.every((type) => roster.countOf(type) > 0)
  )
}

function dropStaleSightings(turn: Turn): void {
  const habitats = turn.game.habitats.flatMap((state) => {
    const habitat = turn.world.habitats.find(({ id }) => id === state.habitat)
    if (!habitat) return []
    const sightings = allowedIn(habitat, state.sightings, turn)
    return { ...state, sightings, finds: state.finds.slice(0, FINDS_PER_HABITAT) }
  })
  turn.update({ habitats })
}

/** Where there are too many, the one being met and gleaming ones are the last to go. */
function allowedIn(habitat: Habitat, sightings: readonly Sighting[], turn: Turn): Sighting[] {
  const { game, world } = turn
  const wildlife = new Set(wildlifeOf(game, world, habitat).map(({ name }) => name))
  const metId = game.activity.type === 'encounter' ? game.activity.sightingId : undefined
  const worth = ({ id, gleaming }: Sighting): number => (id === metId ? 2 : gleaming ? 1 : 0)
  const wandering = sightings.filter(({ name, guardian }) => !guardian && wildlife.has(name))
  const surplus = wandering
    .filter(isWild)
    .sort((a, b) => worth(b) - worth(a))
    .slice(SIGHTINGS_PER_HABITAT)
  const guardians = keepersDue(game, world)
    .filter((due) => due.habitat === habitat.id)
    .map((due) => guardianSighting(game, due))
  return sightings.filter(
    (each) => guardians.includes(each) || (wandering.includes(each) && !surplus.includes(each)),
  )
}

function leaveWhatIsGone(turn: Turn): void {
  const { activity, place } = turn.game
  const here = habitatStateOf(turn.game, place)
  if (!here) turn.update({ place: 'village' })
  const canBeMet = ({ id, guardian, tame }: Sighting): boolean =>
    activity.type === 'encounter' && id === activity.sightingId && (tame ?? !guardian)
  if (activity.type === 'encounter' && !here?.sightings.some(canBeMet)) {
    turn.update({ activity: { type: 'roaming' } })
  }
  if (activity.type === 'expedition' && !expeditionEncounter(activity, turn.world)) {
    finishExpedition(turn, activity)
  }
  if (activity.type === 'duel' && !canGoOn(turn, activity)) {
    turn.update({ activity: { type: 'roaming' } })
  }
}

/** A duel that has been won stays to be seen, although its opponent would refuse another. */
function canGoOn({ game, world }: Turn, challenge: Challenge): boolean {
  const refusal = rulesFor(challenge.opponent).refusal(game, world, challenge.opponent)
  return !refusal || (refusal.code !== 'no-such-opponent' && isWon(challenge))
}

function dropStaleRequests(turn: Turn): void {
  const { game, world } = turn
  const possible = game.requests.filter(({ wish }) => canBeGranted(game, world, wish))
  turn.update({ requests: possible.slice(0, REQUESTS_ON_BOARD) })
}
