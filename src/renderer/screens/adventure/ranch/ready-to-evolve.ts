import type { AdventureView } from '@game/adventure/view'

/** The names of the species whose family has the essence for an evolution. */
export function readyToEvolve({ evolutions }: AdventureView): Set<string> {
  return new Set(evolutions.filter(({ essence, cost }) => essence >= cost).map(({ from }) => from))
}
