import type { RosterIndex } from '../roster/roster-index'
import { finishExpedition } from './activities/expedition/expedition'
import { expeditionEncounter } from './activities/expedition/line-up'
import { replenish } from './habitats/arrivals'
import { nextChallenge, summonGuardian } from './habitats/guardians'
import { habitatStateOf, openHabitats, wanderersOf } from './habitats/habitat-state'
import { layTracks } from './habitats/tracks'
import { FINDS_PER_HABITAT, REQUESTS_ON_BOARD, SIGHTINGS_PER_HABITAT, TRACKS_FULL } from './limits'
import { canBeGranted, postRequests } from './progress/requests'
import type { AdventureGame, Sighting } from './state'
import { Turn } from './turn'
import { worldOf, type Habitat } from './world/world'

/** Drops what the rules generated and would not allow today, then generates what is missing. */
const REFRESH = [
  dropStaleSightings,
  leaveWhatIsGone,
  dropStaleTracks,
  dropStaleRequests,
  openHabitats,
  summonGuardian,
  layTracks,
  replenish,
  postRequests,
]

/**
 * A saved game, fit for play under today's tuning. One that was saved under the same tuning comes
 * back unchanged. Undefined if it names a monster or a type that the roster lacks.
 */
export function loadAdventure(game: AdventureGame, roster: RosterIndex): AdventureGame | undefined {
  if (!hasAllThatIsNamed(roster, game)) return undefined
  if (game.activity.type === 'starter') return game
  // None of the steps asks for the date.
  const turn = new Turn(game, worldOf(roster), '')
  for (const step of REFRESH) step(turn)
  return turn.finish().state
}

function hasAllThatIsNamed(roster: RosterIndex, game: AdventureGame): boolean {
  const wishes = game.requests.map(({ wish }) => wish)
  const sightings = game.habitats.flatMap((habitat) => habitat.sightings)
  const { leavers = [], before = game } = game.lastRelease ?? {}
  const species = [
    ...leavers.map(({ monster }) => monster.name),
    ...game.caught,
    ...game.seen,
    ...[...game.party, ...game.ranch, ...sightings].map(({ name }) => name),
    ...[...game.escapes, ...game.essence.family, ...before.essence.family].map(([name]) => name),
    ...wishes.flatMap((wish) => (wish.kind === 'species' ? wish.name : [])),
  ]
  const types = [
    ...[...game.lures, ...game.essence.type, ...before.essence.type].map(([type]) => type),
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
  const challenge = nextChallenge(game, world)
  const wanderers = new Set(wanderersOf(game, world, habitat).map(({ name }) => name))
  const metId = game.activity.type === 'encounter' ? game.activity.sightingId : undefined
  const worth = ({ id, gleaming }: Sighting): number => (id === metId ? 2 : gleaming ? 1 : 0)
  const wild = sightings
    .filter(({ name, guardian }) => !guardian && wanderers.has(name))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, SIGHTINGS_PER_HABITAT)
  const guardian =
    challenge.habitat === habitat.id &&
    sightings.find(({ name, guardian }) => guardian && name === challenge.name)
  return sightings.filter((sighting) => sighting === guardian || wild.includes(sighting))
}

function leaveWhatIsGone(turn: Turn): void {
  const { activity, place } = turn.game
  const here = habitatStateOf(turn.game, place)
  if (!here) turn.update({ place: 'village' })
  if (
    activity.type === 'encounter' &&
    !here?.sightings.some(({ id }) => id === activity.sightingId)
  ) {
    turn.update({ activity: { type: 'roaming' } })
  }
  if (activity.type === 'expedition' && !expeditionEncounter(activity, turn.world)) {
    finishExpedition(turn, activity)
  }
}

function dropStaleTracks(turn: Turn): void {
  const { game } = turn
  const meter = Math.min(game.tracks.meter, TRACKS_FULL)
  const { habitat, sightingId } = game.tracks
  const sightings = habitatStateOf(game, habitat ?? 'village')?.sightings
  const leadsOn = meter === TRACKS_FULL && sightings?.some(({ id }) => id === sightingId)
  // Tracks that lead to nobody yet keep their habitat, which `layTracks` then checks.
  const named = meter === TRACKS_FULL && sightings ? habitat : null
  turn.update({ tracks: { meter, habitat: named, sightingId: leadsOn ? sightingId : null } })
}

function dropStaleRequests(turn: Turn): void {
  const { game, world } = turn
  const possible = game.requests.filter(({ wish }) => canBeGranted(game, world, wish))
  turn.update({ requests: possible.slice(0, REQUESTS_ON_BOARD) })
}
