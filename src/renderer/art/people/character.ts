import type { OutfitId } from '@game/adventure/ids'
import type { Expression, PersonId } from '@game/adventure/story/people'
import type { Look } from '@game/trainer/look'

/** Somebody who is drawn from the look kit: the player, or a wandering duellist. */
export interface Dressed {
  readonly look: Look
  readonly outfit: OutfitId
}

export type Character = PersonId | Dressed

export type Mood = Expression | 'blink'

/** The head alone, from the waist up, or from head to foot. */
export type Framing = 'face' | 'bust' | 'full'
