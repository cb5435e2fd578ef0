import { memoise } from '../../lib/memoise'
import { hasCaught } from '../progress/census'
import { discoveryCoins, register } from '../progress/registering'
import { finishTask } from '../progress/research'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import type { EvolutionOption } from '../view-types'
import type { World } from '../world/world'
import { bondOf, bondToEvolve } from './bond'
import { replaceOwned } from './housing'

const closeEnoughAmong = memoise((monsters: readonly OwnedMonster[]) =>
  monsters.filter((monster) => bondOf(monster) >= bondToEvolve(monster)),
)

export function evolutionOptions(game: AdventureGame, world: World): EvolutionOption[] {
  return [...closeEnoughAmong(game.party), ...closeEnoughAmong(game.ranch)].flatMap(
    ({ id, name: from }) =>
      world
        .named(from)
        .evolvesInto.map((into) => ({ id, from, into, isNew: !hasCaught(game, into) })),
  )
}

/** It stays the same monster, and keeps its place, its bond and all its marks. */
export function evolve(turn: Turn, owned: OwnedMonster, into: string): MaybeRefusal {
  const from = turn.world.named(owned.name)
  if (!from.evolvesInto.includes(into)) return { code: 'cannot-evolve' }
  const [held, needed] = [bondOf(owned), bondToEvolve(owned)]
  if (held < needed) return { code: 'not-enough-bond', needed, held }

  const species = turn.world.named(into)
  const isNew = !hasCaught(turn.game, into)
  const coins = isNew ? discoveryCoins(species) : 0
  const monster = { ...owned, name: into, was: owned.was ?? from.name }
  replaceOwned(turn, monster)
  turn.earn(coins)
  turn.count('evolutions')
  turn.tell({ type: 'evolved', from: from.name, monster, isNew, coins })
  register(turn, species)
  finishTask(turn, from, 'evolve')
}
