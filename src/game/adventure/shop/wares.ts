import type { Requirement } from '../events'
import { isHabitat, type DecorationId, type HabitatId, type OutfitId, type SupplyId } from '../ids'
import type { AdventureGame } from '../state'
import { isOpen } from '../habitats/habitat-state'
import { guardianOf } from '../habitats/guardians'
import type { World } from '../world/world'

const SUPPLY_PRICES = { berry: 15, sturdy: 20, prime: 45, habitat: 70 } as const
const SPECIES_FOR_PRIME = 12

export const DECORATION_PRICES: Record<DecorationId, number> = {
  'flower-bed': 150,
  'hay-bales': 300,
  lanterns: 500,
  pond: 800,
  scarecrow: 1100,
  swing: 1500,
  windmill: 2000,
  fountain: 2800,
  statue: 3800,
  'rainbow-arch': 5000,
}

export const OUTFIT_PRICES: Record<OutfitId, number> = {
  explorer: 0,
  gardener: 250,
  sailor: 500,
  miner: 800,
  ember: 1100,
  mystic: 1500,
  mountaineer: 2000,
  champion: 3000,
}

const OUTFIT_HABITATS: Partial<Record<OutfitId, HabitatId>> = {
  sailor: 'lake',
  miner: 'caves',
  ember: 'ridge',
  mystic: 'marsh',
  mountaineer: 'summit',
}

export const supplyPrice = (supply: SupplyId): number =>
  SUPPLY_PRICES[isHabitat(supply) ? 'habitat' : supply]

/** What the shop still waits for, or null. A Habitat capsule comes in time for its guardian. */
export function supplyRequirement(
  game: AdventureGame,
  world: World,
  supply: SupplyId,
): Requirement | null {
  if (supply === 'prime') {
    const needed = Math.min(SPECIES_FOR_PRIME, Math.ceil(world.species.length / 3))
    return game.caught.length < needed ? { kind: 'species', needed } : null
  }
  if (!isHabitat(supply)) return null
  const habitat = world.habitats.find(({ id }) => id === supply)
  const guardian = habitat && guardianOf(game, world, habitat)
  if (guardian?.status === 'hidden') return { kind: 'guardian-out', habitat: supply }
  return isOpen(game, supply) ? null : { kind: 'habitat-open', habitat: supply }
}

/** The outfit of a habitat that this roster lacks is on sale from the start. */
export function outfitRequirement(
  game: AdventureGame,
  world: World,
  outfit: OutfitId,
): Requirement | null {
  if (outfit === 'champion') return game.ending ? null : { kind: 'ending' }
  const habitat = world.habitats.find(({ id }) => id === OUTFIT_HABITATS[outfit])?.id
  return habitat && !isOpen(game, habitat) ? { kind: 'habitat-open', habitat } : null
}
