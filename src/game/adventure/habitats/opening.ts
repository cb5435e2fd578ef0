import type { HabitatId } from '../ids'
import type { AdventureGame } from '../state'
import type { MaybeRefusal, Turn } from '../turn'
import type { Habitat, World } from '../world/world'
import { scatterFirstFinds } from './finds'
import { isOpen } from './habitat-state'

/** The habitats of one leg can be taken in any order. */
const LEGS: Record<HabitatId, number> = {
  fields: 0,
  lake: 1,
  caves: 1,
  ridge: 1,
  marsh: 1,
  summit: 2,
}

/** The closed habitats of the next leg, once no open one has a guardian still to catch. */
export function waysOn(game: AdventureGame, world: World): Habitat[] {
  const isBarred = world.habitats.some(
    ({ id, guardian }) => guardian && isOpen(game, id) && !game.guardiansCaught.includes(id),
  )
  const closed = isBarred ? [] : world.habitats.filter(({ id }) => !isOpen(game, id))
  return closed.filter(({ id }) => closed.every((other) => LEGS[other.id] >= LEGS[id]))
}

/** Opens what leaves nothing to choose: the first habitat, the only one, or one with no guardian. */
export function openHabitats(turn: Turn): void {
  const { game, before, world } = turn
  const ways = waysOn(game, world)
  const isForced = ways.length === 1 || game.guardiansCaught.length === 0
  const next = ways.find(({ guardian }) => !guardian) ?? (isForced ? ways[0] : undefined)
  if (next) {
    open(turn, next.id)
    openHabitats(turn)
  } else if (ways.length > 0 && waysOn(before, world).length === 0) {
    turn.tell({ type: 'ways-opened', habitats: ways.map(({ id }) => id) })
  }
}

export function chooseHabitat(turn: Turn, habitat: HabitatId): MaybeRefusal {
  if (!waysOn(turn.game, turn.world).some(({ id }) => id === habitat)) {
    return { code: isOpen(turn.game, habitat) ? 'already-open' : 'habitat-closed' }
  }
  open(turn, habitat)
}

function open(turn: Turn, habitat: HabitatId): void {
  const opened = { habitat, sightings: [], finds: [], encounters: 0 }
  turn.update({ habitats: [...turn.game.habitats, opened] })
  if (!turn.isFirst) turn.tell({ type: 'habitat-opened', habitat })
  scatterFirstFinds(turn, habitat)
}
