import type { CapsuleId, SupplyId } from '@game/adventure/ids'
import type { OwnedMonster } from '@game/adventure/state'
import type { Form } from '@renderer/art/creatures/portrait'
import { formatSeries, t } from '@shared/translator'
import type { ShopView, SightingView } from '@game/adventure/view'
import type { Requirement } from '@game/adventure/events'

export const itemName = (item: CapsuleId | SupplyId): string => t(`adventure.items.${item}`)

export const nameOf = ({ nickname, name }: OwnedMonster): string => nickname ?? name

export const formOf = ({ gleaming }: { readonly gleaming?: boolean }): Form =>
  gleaming ? 'gleaming' : 'normal'

export const outOf = (part: number, all: number): string => t('adventure.outOf', { part, all })

/** A gleaming one is never hidden in a silhouette, where it could be overlooked. */
export const sightingForm = (sighting: SightingView): Form =>
  sighting.status === 'unseen' && !sighting.gleaming ? 'silhouette' : formOf(sighting)

export const requirementText = (requirement: Requirement): string =>
  'habitat' in requirement
    ? t(`habitats.${requirement.habitat}.shop.${requirement.kind}`)
    : t(`adventureShop.requirements.${requirement.kind}`, { ...requirement })

export function restockText({ items }: NonNullable<ShopView['restock']>): string {
  const named = items.map(({ supply, amount }) =>
    t('expedition.item', { count: amount, item: itemName(supply) }),
  )
  return t('adventure.world.restockBuys', { items: formatSeries(named) })
}
