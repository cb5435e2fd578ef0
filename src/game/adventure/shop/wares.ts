import type { Requirement } from '../events'
import {
  isHabitat,
  type DecorationId,
  type GearId,
  type HabitatId,
  type OutfitId,
  type SupplyId,
} from '../ids'
import type { AdventureGame } from '../state'
import { isOpen } from '../habitats/habitat-state'
import type { World } from '../world/world'

const SUPPLY_PRICES = { berry: 8, sturdy: 5, prime: 10, habitat: 18 } as const
const SPECIES_FOR_PRIME = 12

const TUTOR_PRICE = 100

const GEAR_PRICES: Record<GearId, number> = {
  'field-glasses': 400,
  'picnic-basket': 1500,
  'lucky-bell': 2500,
  'spark-flask': 4000,
}

const DECORATION_PRICES: Record<DecorationId, number> = {
  'flower-bed': 60,
  'hay-bales': 120,
  lanterns: 200,
  pond: 300,
  scarecrow: 400,
  swing: 550,
  windmill: 750,
  fountain: 1000,
  statue: 1800,
  'rainbow-arch': 3200,
}

const OUTFIT_PRICES: Record<OutfitId, number> = {
  explorer: 0,
  gardener: 100,
  sailor: 200,
  miner: 300,
  ember: 400,
  mystic: 500,
  mountaineer: 700,
  champion: 1000,
}

/** The prices above are for this many species. */
const USUAL_SPECIES = 151
/** Fitted to the simulated incomes: a small game still has its duels, and a large one no more. */
const INCOME = { extraSpecies: 10, exponent: 0.6 }

/**
 * A game's income follows its roster's size, and so does the price of what lasts. What is used up
 * in one encounter costs the same everywhere, as an encounter pays the same everywhere.
 */
function scaled(price: number, { species }: World): number {
  const { extraSpecies, exponent } = INCOME
  const exact =
    price * ((species.length + extraSpecies) / (USUAL_SPECIES + extraSpecies)) ** exponent
  const step = exact < 1000 ? 5 : 50
  return Math.round(exact / step) * step
}

export const tutorPrice = (world: World): number => scaled(TUTOR_PRICE, world)
export const gearPrice = (gear: GearId, world: World): number => scaled(GEAR_PRICES[gear], world)
export const outfitPrice = (outfit: OutfitId, world: World): number =>
  scaled(OUTFIT_PRICES[outfit], world)
export const decorationPrice = (decoration: DecorationId, world: World): number =>
  scaled(DECORATION_PRICES[decoration], world)

const OUTFIT_HABITATS: Partial<Record<OutfitId, HabitatId>> = {
  sailor: 'lake',
  miner: 'caves',
  ember: 'ridge',
  mystic: 'marsh',
  mountaineer: 'summit',
}

export const supplyPrice = (supply: SupplyId): number =>
  SUPPLY_PRICES[isHabitat(supply) ? 'habitat' : supply]

/** What the shop still waits for, or null. */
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
