import type { CapsuleId, SupplyId } from '@game/adventure/ids'
import type { OwnedMonster } from '@game/adventure/state'
import type { Form } from '@renderer/art/creatures/portrait'
import { t } from '@shared/translator'

export const itemName = (item: CapsuleId | SupplyId): string => t(`adventure.items.${item}`)

export const nameOf = ({ nickname, name }: OwnedMonster): string => nickname ?? name

export const formOf = ({ gleaming }: { readonly gleaming?: boolean }): Form =>
  gleaming ? 'gleaming' : 'normal'

export const outOf = (part: number, all: number): string => t('adventure.outOf', { part, all })
