import { isStandardType, type StandardType } from './monster'

const STRONG_AGAINST: Record<StandardType, readonly StandardType[]> = {
  Bug: ['Grass', 'Psychic'],
  Dragon: ['Dragon'],
  Electric: ['Water'],
  Fairy: ['Fighting', 'Dragon'],
  Fighting: ['Normal', 'Rock', 'Ice'],
  Fire: ['Grass', 'Bug', 'Ice'],
  Ghost: ['Ghost', 'Psychic'],
  Grass: ['Water', 'Rock', 'Ground'],
  Ground: ['Fire', 'Electric', 'Poison', 'Rock'],
  Ice: ['Grass', 'Ground', 'Dragon'],
  Normal: ['Normal'],
  Poison: ['Grass', 'Fairy'],
  Psychic: ['Fighting', 'Poison'],
  Rock: ['Fire', 'Bug', 'Ice'],
  Water: ['Fire', 'Rock', 'Ground'],
}

/**
 * The types that each of a roster's types is strong against. Where either is not standard, a type
 * is strong against the next in the file, and the last against the first.
 */
export function chartMatchups(types: readonly string[]): ReadonlyMap<string, readonly string[]> {
  const present = new Set(types)
  return new Map(
    types.map((type, position) => {
      const next = types[(position + 1) % types.length] ?? type
      if (!isStandardType(type)) return [type, [next]]
      const charted = STRONG_AGAINST[type].filter((target) => present.has(target))
      return [type, isStandardType(next) ? charted : [...charted, next]]
    }),
  )
}
