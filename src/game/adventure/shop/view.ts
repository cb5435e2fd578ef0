import { heldIn, roomFor } from '../bag'
import { DECORATIONS, isHabitat, OUTFITS, SUPPLIES } from '../ids'
import type { AdventureGame } from '../state'
import { restockOrder } from './shop'
import {
  DECORATION_PRICES,
  OUTFIT_PRICES,
  outfitRequirement,
  supplyPrice,
  supplyRequirement,
} from './wares'
import { LURE, wanderingTypes } from '../habitats/lures'
import type { World } from '../world/world'
import type { ShopView } from '../view-types'

export function viewShop(game: AdventureGame, world: World): ShopView {
  const stocked = SUPPLIES.filter(
    (supply) => !isHabitat(supply) || world.habitats.some(({ id }) => id === supply),
  )
  return {
    supplies: stocked.map((id) => ({
      id,
      price: supplyPrice(id),
      requirement: supplyRequirement(game, world, id),
      held: heldIn(game.bag, id),
      room: roomFor(game.bag, id),
    })),
    restock: restockOrder(game),
    lure: { ...LURE, monsterTypes: wanderingTypes(game, world) },
    decorations: DECORATIONS.map((id) => ({
      id,
      price: DECORATION_PRICES[id],
      requirement: null,
      owned: game.decorations.includes(id),
    })),
    outfits: OUTFITS.map((id) => ({
      id,
      price: OUTFIT_PRICES[id],
      requirement: outfitRequirement(game, world, id),
      owned: game.outfits.includes(id),
    })),
  }
}
