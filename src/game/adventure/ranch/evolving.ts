import { memoise } from '../../lib/memoise'
import { hasCaught } from '../progress/census'
import { discoveryCoins, register } from '../progress/registering'
import type { AdventureGame, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import type { EvolutionOption } from '../view-types'
import type { Species, World } from '../world/world'
import { essenceHeld, essenceSourceOf, spendEssence } from './essence'
import { replaceOwned } from './housing'

export const evolutionCost = ({ stage }: Species): number => (stage === 1 ? 3 : 6)

const evolversIn = memoise((world: World) =>
  memoise((monsters: readonly OwnedMonster[]) =>
    [...new Set(monsters.map(({ name }) => name))]
      .map((name) => world.named(name))
      .filter(({ evolvesInto }) => evolvesInto.length > 0),
  ),
)

export function evolutionOptions(game: AdventureGame, world: World): EvolutionOption[] {
  const evolversAmong = evolversIn(world)
  const options: EvolutionOption[] = []
  for (const species of new Set([...evolversAmong(game.party), ...evolversAmong(game.ranch)])) {
    const cost = evolutionCost(species)
    const essence = essenceHeld(game, essenceSourceOf(species))
    for (const into of species.evolvesInto) {
      options.push({ from: species.name, into, cost, essence, isNew: !hasCaught(game, into) })
    }
  }
  return options
}

/** It stays the same monster: its place, nickname, colours and lock are kept. */
export function evolve(turn: Turn, owned: OwnedMonster, into: string): MaybeRefusal {
  const from = turn.world.named(owned.name)
  if (!from.evolvesInto.includes(into)) return { code: 'cannot-evolve' }
  const refusal = spendEssence(turn, essenceSourceOf(from), evolutionCost(from))
  if (refusal) return refusal

  const species = turn.world.named(into)
  const isNew = !hasCaught(turn.game, into)
  const coins = isNew ? discoveryCoins(species) : 0
  const monster = { ...owned, name: into }
  replaceOwned(turn, monster)
  register(turn, species)
  turn.earn(coins)
  turn.count('evolutions')
  turn.tell({ type: 'evolved', from: from.name, monster, isNew, coins })
}
