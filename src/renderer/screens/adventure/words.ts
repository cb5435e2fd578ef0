import type { CapsuleId, HabitatId, SupplyId } from '@game/adventure/ids'
import type { Find, OwnedMonster } from '@game/adventure/state'
import type { Form } from '@renderer/art/creatures/portrait'
import { t } from '@shared/translator'

export const itemName = (item: CapsuleId | SupplyId): string => t(`adventure.items.${item}`)

/** For the middle of a sentence. */
export const habitatName = (habitat: HabitatId): string => t(`adventure.habitats.${habitat}`)

export const nameOf = ({ nickname, name }: OwnedMonster): string => nickname ?? name

export const formOf = ({ gleaming }: { readonly gleaming?: boolean }): Form =>
  gleaming ? 'gleaming' : 'normal'

export const findName = ({ kind, amount }: Find): string =>
  t(kind === 'berry' ? 'adventure.berries' : 'adventure.coins', { count: amount })

export const outOf = (part: number, all: number): string => t('adventure.outOf', { part, all })
