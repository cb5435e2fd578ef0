import type { Place } from '@game/adventure/ids'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView, HabitatView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'

/** Chooses from the view alone. */
type Player = (view: AdventureView) => AdventureAction

/** A player may know the world, which is what the index screen shows of a roster. */
export type NewPlayer = (world: World, seed: number) => Player

/** Seeds take turns at the starters. */
export function chooseStarter(view: AdventureView, seed: number): AdventureAction | undefined {
  const name = view.starters?.[seed % view.starters.length]
  return name === undefined ? undefined : { type: 'choose-starter', name }
}

/** Keeps the first of each species, the party's before the ranch's, and every gleaming one. */
export function releaseDuplicates({ party, ranch }: AdventureView): AdventureAction | undefined {
  const kept = new Set<string>()
  const ids: number[] = []
  for (const { id, name, gleaming } of [...party, ...ranch]) {
    if (kept.has(name) && !gleaming) ids.push(id)
    kept.add(name)
  }
  return ids.length > 0 ? { type: 'release', ids } : undefined
}

/** With more species than the ranch can hold, the oldest there makes way. */
export function makeRoom({ goal, ranch }: AdventureView): AdventureAction | undefined {
  if (goal.code !== 'make-room') return undefined
  return { type: 'release', ids: ranch.slice(0, 1).map(({ id }) => id), confirmed: true }
}

/** The open one after `place`, going round. */
export function nextHabitat(habitats: readonly HabitatView[], place: Place): Place {
  const open = habitats.filter((habitat) => habitat.open).map(({ id }) => id)
  return open[(open.findIndex((id) => id === place) + 1) % open.length] ?? place
}
