import { suggestPicks } from '@game/adventure/activities/duel/suggestion'
import type { Place } from '@game/adventure/ids'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView, ChallengeView, HabitatView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import { viewDuel } from '@game/duel/duel'
import { PLAYERS, type Level } from '@game/duel/players'
import { hashText } from '@game/lib/hash'

/** Chooses from the view alone. */
type Player = (view: AdventureView) => AdventureAction

/** A player may know the world, which is what the index screen shows of a roster. */
export type NewPlayer = (world: World, seed: number) => Player

/** Seeds take turns at the starters. */
export function chooseStarter(view: AdventureView, seed: number): AdventureAction | undefined {
  const name = view.starters?.[seed % view.starters.length]
  return name === undefined ? undefined : { type: 'choose-starter', name }
}

/** By the seed, as people would by their tastes. */
export function chooseWayOn({ waysOn }: AdventureView, seed: number): AdventureAction | undefined {
  const habitat = waysOn[(hashText(`${seed} ${waysOn.join()}`) >>> 8) % waysOn.length]
  return habitat && { type: 'open-habitat', habitat }
}

/** Fields the suggested team, plays as a computer of that level would, and retries until it wins. */
export function playDuel(challenge: ChallengeView, level: Level): AdventureAction {
  if (!challenge.duel) return { type: 'field-team', team: suggestPicks(challenge) }
  const { position, intent, turn, outcome } = viewDuel(challenge.duel)
  if (outcome !== null) return { type: outcome === 0 ? 'leave-duel' : 'retry-duel' }
  return { type: 'duel-move', move: PLAYERS[level](position, intent?.move ?? null), turn }
}

/** Reads every line, and talks to whoever the story is waiting for. */
export function followStory({ story, goal, place }: AdventureView): AdventureAction | undefined {
  if (story.dialogue) return { type: 'next-line' }
  if (goal.code !== 'talk') return undefined
  return goal.place === place
    ? { type: 'talk', person: goal.person }
    : { type: 'travel', to: goal.place }
}

/** Whatever the goal asks for that is not a journey or a catch. */
export function obeyGoal(view: AdventureView): AdventureAction | undefined {
  const { goal, ranch, place, habitats } = view
  if (goal.code === 'evolve') return { type: 'evolve', id: goal.id, into: goal.into }
  // With more species than the ranch can hold, the oldest there makes way.
  if (goal.code === 'make-room') {
    return { type: 'release', ids: ranch.slice(0, 1).map(({ id }) => id), confirmed: true }
  }
  const secret = habitats.find(({ id }) => id === place)?.secret
  return secret?.status === 'ready' ? { type: 'search-secret' } : undefined
}

/** Keeps the first of each species, the party's before the ranch's, and any gleaming or bonded one. */
export function releaseDuplicates({ party, ranch }: AdventureView): AdventureAction | undefined {
  const kept = new Set<string>()
  const ids: number[] = []
  for (const { id, name, gleaming, bond, locked } of [...party, ...ranch]) {
    if (kept.has(name) && !gleaming && !bond && !locked) ids.push(id)
    kept.add(name)
  }
  return ids.length > 0 ? { type: 'release', ids } : undefined
}

/** The open one after `place`, going round. */
export function nextHabitat(habitats: readonly HabitatView[], place: Place): Place {
  const open = habitats.filter((habitat) => habitat.open).map(({ id }) => id)
  return open[(open.findIndex((id) => id === place) + 1) % open.length] ?? place
}

/** Goes where the goal points, and meets the guardian if that is what it asks for. */
export function followGoal(view: AdventureView): AdventureAction | undefined {
  const { goal, place, sightings, habitats } = view
  if ('habitat' in goal && goal.habitat !== place) return { type: 'travel', to: goal.habitat }
  if (sightings.length === 0) return { type: 'travel', to: nextHabitat(habitats, place) }
  const named = sightings.find(
    ({ name, role }) => role !== 'wild' && 'name' in goal && name === goal.name,
  )
  return named && { type: 'meet', id: named.id }
}
