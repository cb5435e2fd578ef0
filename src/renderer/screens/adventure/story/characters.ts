import { isWanderer, type SpeakerId } from '@game/adventure/story/people'
import { WANDERERS } from '@game/adventure/story/wanderers'
import type { Character } from '@renderer/art/people/character'
import { t } from '@shared/translator'

export function characterOf(speaker: SpeakerId): Character {
  if (!isWanderer(speaker)) return speaker
  const { look, outfit } = WANDERERS[speaker]
  return { look, outfit }
}

export const nameOf = (speaker: SpeakerId): string => t(`people.${speaker}.name`)
