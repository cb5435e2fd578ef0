import type { Signature, Trick } from '../duel/moves'
import type { MonsterLook } from './look'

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

/** How a player chose to have a monster drawn. With neither field, its facts decide. */
export interface Appearance {
  readonly look?: MonsterLook
  /** The SHA-256, in hex, of a stored image. It is shown in place of the look. */
  readonly picture?: string
}

/** All that a player may choose for a monster, beyond its facts and its family. */
export interface Touches extends Appearance {
  readonly description?: string
  /** In place of its type's. */
  readonly signature?: Signature
  /** In place of its family's. */
  readonly trick?: Trick
}

export interface Monster extends Touches {
  /** Unique within a roster. */
  readonly name: string
  readonly type: string
  readonly strength: number
  readonly rarity: Rarity
  /** Names of other monsters in the same roster. Absent when it does not evolve. */
  readonly evolvesInto?: readonly string[]
}

export type Roster = readonly Monster[]

/** Like `touchesOf`, it leaves out what is not chosen. */
export function appearanceOf({ look, picture }: Appearance): Appearance {
  return { ...(look && { look }), ...(picture && { picture }) }
}

export function touchesOf(monster: Touches): Touches {
  const { description, signature, trick } = monster
  return {
    ...appearanceOf(monster),
    ...(description && { description }),
    ...(signature && { signature }),
    ...(trick && { trick }),
  }
}

export function isStandardType(type: string): type is StandardType {
  return MONSTER_TYPES.some((standard) => standard === type)
}

export function monsterText({ name, type, strength, rarity }: Monster): string {
  return `${name} (${type})\nStrength: ${strength}\nRarity: ${rarity}`
}
