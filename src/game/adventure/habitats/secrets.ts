import type { Treasure } from '../events'
import type { HabitatId } from '../ids'
import { bondOf, deepenBond } from '../ranch/bond'
import type { AdventureGame, HabitatState } from '../state'
import { cappedSum } from '../tally'
import type { MaybeRefusal, Turn } from '../turn'
import type { SecretView } from '../view-types'
import type { Species, World } from '../world/world'
import { callVisitor } from './arrivals'
import { ruleOf } from './conditions'
import { habitatStateOf } from './habitat-state'

interface Secret {
  readonly id: SecretView['id']
  readonly treasure: Partial<Treasure>
  /** It asks nothing that some roster would make impossible. */
  readonly measure: (
    game: AdventureGame,
    world: World,
    here: HabitatState | undefined,
  ) => readonly [progress: number, needed: number]
}

/** How many different ones the party has, of the `most` that are asked for. */
const variety =
  (kindOf: (species: Species) => string, inAll: (world: World) => number, most: number) =>
  ({ party }: AdventureGame, world: World) =>
    [
      new Set(party.map(({ name }) => kindOf(world.named(name)))).size,
      Math.min(most, inAll(world)),
    ] as const

const SECRETS: Record<HabitatId, Secret> = {
  fields: {
    id: 'hollow-oak',
    treasure: { coins: 60, visitor: true },
    measure: ({ party: [leader] }) => [leader ? bondOf(leader) : 0, 8],
  },
  lake: {
    id: 'sunken-boat',
    treasure: { coins: 300 },
    measure(_game, _world, here) {
      const rule = ruleOf('lake', here)
      return [Number(rule.id === 'tide' && rule.tide === 'low'), 1]
    },
  },
  caves: {
    id: 'singing-crystal',
    treasure: { coins: 100, stars: 1 },
    measure: (_game, _world, here) => [here && !here.stirred ? here.encounters : 0, 5],
  },
  ridge: {
    id: 'cold-forge',
    treasure: { coins: 100, bond: 3 },
    measure: variety(
      ({ type }) => type,
      ({ roster }) => roster.types.length,
      6,
    ),
  },
  marsh: {
    id: 'wisp-lantern',
    treasure: { coins: 100, visitor: true },
    measure: ({ bag }) => [bag.berries, 10],
  },
  summit: {
    id: 'cairn',
    treasure: { coins: 300, stars: 1 },
    measure: variety(
      ({ habitat }) => habitat,
      ({ habitats }) => habitats.length,
      5,
    ),
  },
}

export function secretOf(game: AdventureGame, world: World, habitat: HabitatId): SecretView {
  const { id, measure } = SECRETS[habitat]
  const here = habitatStateOf(game, habitat)
  const [progress, needed] = measure(game, world, here)
  if (here?.secretFound) return { id, status: 'found', progress: needed, needed }
  const status = here && progress >= needed ? 'ready' : 'shut'
  return { id, status, progress: Math.min(progress, needed), needed }
}

export function searchSecret(turn: Turn, { habitat }: HabitatState): MaybeRefusal {
  const { status } = secretOf(turn.game, turn.world, habitat)
  if (status !== 'ready')
    return { code: status === 'shut' ? 'secret-shut' : 'secret-already-found' }
  const { coins = 0, stars = 0, bond = 0, visitor = false } = SECRETS[habitat].treasure
  turn.updateHabitat(habitat, () => ({ secretFound: true }))
  turn.earn(coins)
  turn.update({ starsWaiting: cappedSum(turn.game.starsWaiting, stars) })
  const treasure = { coins, stars, bond, visitor: visitor && callVisitor(turn, habitat) }
  turn.tell({ type: 'secret-found', habitat, treasure })
  for (const member of turn.game.party) deepenBond(turn, member, bond)
}
