import type { HabitatId } from '../ids'
import { memoise } from '../../lib/memoise'
import type { AdventureGame } from '../state'
import type { World } from '../world/world'

/** The caught species, counted in the ways that the rules ask about. */
interface Census {
  readonly byHabitat: ReadonlyMap<HabitatId, number>
  readonly types: ReadonlySet<string>
}

const setOf = memoise((names: readonly string[]) => new Set(names))

const censusIn = memoise((world: World) =>
  memoise((caught: readonly string[]): Census => {
    const byHabitat = new Map<HabitatId, number>()
    const types = new Set<string>()
    for (const name of caught) {
      const { habitat, type } = world.named(name)
      byHabitat.set(habitat, (byHabitat.get(habitat) ?? 0) + 1)
      types.add(type)
    }
    return { byHabitat, types }
  }),
)

export const isAmong = (names: readonly string[], name: string): boolean => setOf(names).has(name)

export const hasCaught = (game: Pick<AdventureGame, 'caught'>, name: string): boolean =>
  isAmong(game.caught, name)

export const hasSeen = (game: Pick<AdventureGame, 'caught' | 'seen'>, name: string): boolean =>
  hasCaught(game, name) || isAmong(game.seen, name)

export const caughtIn = (game: AdventureGame, world: World, habitat: HabitatId): number =>
  censusIn(world)(game.caught).byHabitat.get(habitat) ?? 0

export const typesCaught = (game: AdventureGame, world: World): number =>
  censusIn(world)(game.caught).types.size

export const isIndexComplete = (game: AdventureGame, world: World): boolean =>
  game.caught.length === world.species.length

/** Whether the starter has been chosen. */
export const hasBegun = ({ caught }: AdventureGame): boolean => caught.length > 0
