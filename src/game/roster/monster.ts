export const RARITIES = [1, 2, 3, 4, 5] as const
export type Rarity = (typeof RARITIES)[number]

export const MONSTER_TYPES = [
  'Bug',
  'Dragon',
  'Electric',
  'Fighting',
  'Fire',
  'Fairy',
  'Ghost',
  'Grass',
  'Ground',
  'Ice',
  'Normal',
  'Poison',
  'Psychic',
  'Rock',
  'Water',
] as const
export type StandardType = (typeof MONSTER_TYPES)[number]

export interface Monster {
  /** Unique within a roster. */
  readonly name: string
  readonly type: string
  readonly strength: number
  readonly rarity: Rarity
  /** Names of other monsters in the same roster. Absent when it does not evolve. */
  readonly evolvesInto?: readonly string[]
}

export type Roster = readonly Monster[]

export function isStandardType(type: string): type is StandardType {
  return MONSTER_TYPES.some((standard) => standard === type)
}

export function monsterText({ name, type, strength, rarity }: Monster): string {
  return `${name} (${type})\nStrength: ${strength}\nRarity: ${rarity}`
}
