import { heldIn, roomFor } from '../bag'
import { DECORATIONS, GEAR, isHabitat, OUTFITS, SUPPLIES } from '../ids'
import type { AdventureGame } from '../state'
import { restockOrder } from './shop'
import {
  decorationPrice,
  gearPrice,
  outfitPrice,
  outfitRequirement,
  supplyPrice,
  supplyRequirement,
  tutorPrice,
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
    tutor: { price: tutorPrice(world) },
    gear: GEAR.map((id) => ({
      id,
      price: gearPrice(id, world),
      requirement: null,
      owned: game.gear.includes(id),
    })),
    decorations: DECORATIONS.map((id) => ({
      id,
      price: decorationPrice(id, world),
      requirement: null,
      owned: game.decorations.includes(id),
    })),
    outfits: OUTFITS.map((id) => ({
      id,
      price: outfitPrice(id, world),
      requirement: outfitRequirement(game, world, id),
      owned: game.outfits.includes(id),
    })),
  }
}
