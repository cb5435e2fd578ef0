import type { AdventureGame, EssenceSource } from '../state'
import { added, amountIn } from '../tally'
import type { Turn, MaybeRefusal } from '../turn'
import { LURE, setLure } from '../habitats/lures'
import type { Species, World } from '../world/world'

/** A family shares its essence. Those without one share their type's. */
export function essenceSourceOf({ family, type }: Species): EssenceSource {
  const [founder, relative] = family
  return founder !== undefined && relative !== undefined
    ? { of: 'family', name: founder }
    : { of: 'type', name: type }
}

/** The type of the lure that this essence buys. */
export function lureTypeOf({ of, name }: EssenceSource, world: World): string {
  return of === 'type' ? name : world.named(name).type
}

export function essenceHeld({ essence }: AdventureGame, { of, name }: EssenceSource): number {
  return amountIn(essence[of], name)
}

export function addEssence(turn: Turn, { of, name }: EssenceSource, amount: number): void {
  const { essence } = turn.game
  turn.update({ essence: { ...essence, [of]: added(essence[of], name, amount) } })
}

export function spendEssence(turn: Turn, source: EssenceSource, cost: number): MaybeRefusal {
  const held = essenceHeld(turn.game, source)
  if (held < cost) return { code: 'not-enough-essence', cost, held }
  addEssence(turn, source, -cost)
}

/** A family's essence buys a lure too, so that it keeps a use once the family is complete. */
export function tradeEssence(turn: Turn, source: EssenceSource): MaybeRefusal {
  return (
    spendEssence(turn, source, LURE.essencePrice) ?? setLure(turn, lureTypeOf(source, turn.world))
  )
}
