import type { HabitatId } from '../ids'
import { TRACKS_FULL } from '../limits'
import { hasCaught, isIndexComplete } from '../progress/census'
import type { AdventureGame } from '../state'
import type { Turn } from '../turn'
import type { Habitat, World } from '../world/world'
import { reachableHabitats, wanderersOf } from './habitat-state'
import { guardianSighting, nextChallenge } from './guardians'

export const COLD_TRACKS: AdventureGame['tracks'] = { meter: 0, habitat: null, sightingId: null }

/** The meter stays full until a new species is caught, so the tracked one can't be missed. */
export function warmTracks(turn: Turn, endedId: number): void {
  const { game, world } = turn
  if (isIndexComplete(game, world)) return
  const { meter, habitat, sightingId } = game.tracks
  turn.update({
    tracks: {
      meter: Math.min(meter + 1, TRACKS_FULL),
      habitat,
      sightingId: sightingId === endedId ? null : sightingId,
    },
  })
}

/** Names the habitat once the meter is full. With only a guardian missing, they lead to it. */
export function layTracks(turn: Turn): void {
  const { game, world } = turn
  if (game.tracks.meter < TRACKS_FULL || game.tracks.sightingId !== null) return
  const habitat = habitatMostMissed(game, world, game.tracks.habitat)
  const lead = habitat ? { habitat, sightingId: null } : leadToGuardian(game, world)
  turn.update({ tracks: { meter: TRACKS_FULL, ...lead } })
  if (lead.habitat && lead.habitat !== game.tracks.habitat) {
    turn.tell({ type: 'tracks-found', habitat: lead.habitat })
  }
}

function missingIn(game: AdventureGame, world: World, habitat: Habitat): number {
  return wanderersOf(game, world, habitat).filter(({ name }) => !hasCaught(game, name)).length
}

function habitatMostMissed(
  game: AdventureGame,
  world: World,
  named: HabitatId | null,
): HabitatId | undefined {
  const hopeful = reachableHabitats(game, world)
    .map((habitat) => ({ id: habitat.id, missing: missingIn(game, world, habitat) }))
    .filter(({ missing }) => missing > 0)
    .sort((a, b) => b.missing - a.missing)
  return (hopeful.find(({ id }) => id === named) ?? hopeful[0])?.id
}

function leadToGuardian(game: AdventureGame, world: World): Omit<typeof COLD_TRACKS, 'meter'> {
  const { name, habitat } = nextChallenge(game, world)
  const sighting = guardianSighting(game, habitat)
  return sighting && !hasCaught(game, name)
    ? { habitat, sightingId: sighting.id }
    : { habitat: null, sightingId: null }
}
