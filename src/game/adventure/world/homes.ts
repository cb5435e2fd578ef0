import { isStandardType, type StandardType } from '../../roster/monster'
import type { RosterIndex } from '../../roster/roster-index'
import { HABITATS, type HabitatId } from '../ids'

const STANDARD_HOMES: Record<StandardType, HabitatId> = {
  Normal: 'fields',
  Grass: 'fields',
  Bug: 'fields',
  Water: 'lake',
  Rock: 'caves',
  Ground: 'caves',
  Fighting: 'caves',
  Fire: 'ridge',
  Electric: 'ridge',
  Poison: 'marsh',
  Ghost: 'marsh',
  Ice: 'summit',
  Dragon: 'summit',
  Psychic: 'summit',
  Fairy: 'summit',
}

/** Where each type lives. One that is not standard joins the habitat with the fewest species. */
export function shareOutTypes(roster: RosterIndex): ReadonlyMap<string, HabitatId> {
  const homes = new Map<string, HabitatId>()
  const sizes = new Map<HabitatId, number>()
  const sizeOf = (habitat: HabitatId): number => sizes.get(habitat) ?? 0
  const settle = (type: string, habitat: HabitatId): void => {
    homes.set(type, habitat)
    sizes.set(habitat, sizeOf(habitat) + roster.countOf(type))
  }
  const emptiest = (): HabitatId =>
    HABITATS.reduce((best, habitat) => (sizeOf(habitat) < sizeOf(best) ? habitat : best))

  for (const type of roster.types.filter(isStandardType)) settle(type, STANDARD_HOMES[type])
  for (const type of roster.types) if (!homes.has(type)) settle(type, emptiest())
  return homes
}
