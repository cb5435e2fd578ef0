import type { AdventureGame } from '../state'
import { added, amountIn } from '../tally'
import type { Turn, MaybeRefusal } from '../turn'
import type { World } from '../world/world'
import { openHabitatsOf, wildlifeTest } from './habitat-state'

export const LURE = { price: 60, arrivals: 8, gleamTimes: 4 } as const

/** The types that wander in an open habitat. */
export function wanderingTypes(game: AdventureGame, world: World): string[] {
  return openHabitatsOf(game, world).flatMap((habitat) => {
    const wanders = wildlifeTest(game, world, habitat)
    return habitat.types.filter((type) =>
      world.roster.ofType(type).some(({ name }) => wanders(world.named(name))),
    )
  })
}

/** Lures add up, and each type has its own, so none is lost to another. */
export function setLure(turn: Turn, monsterType: string): MaybeRefusal {
  const { game, world } = turn
  if (!wanderingTypes(game, world).includes(monsterType)) return { code: 'nothing-to-lure' }
  const lures = added(game.lures, monsterType, LURE.arrivals)
  turn.update({ lures })
  turn.count('lures')
  const arrivals = amountIn(lures, monsterType)
  turn.tell({ type: 'lure-set', monsterType, habitat: world.homeOf(monsterType), arrivals })
}

export function spendLure(turn: Turn, monsterType: string): void {
  const lures = added(turn.game.lures, monsterType, -1)
  turn.update({ lures })
  if (amountIn(lures, monsterType) === 0) turn.tell({ type: 'lure-faded', monsterType })
}
