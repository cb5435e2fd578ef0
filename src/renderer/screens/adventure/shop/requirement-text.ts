import type { Requirement } from '@game/adventure/events'
import { t } from '@shared/translator'

export const requirementText = (requirement: Requirement): string =>
  'habitat' in requirement
    ? t(`habitats.${requirement.habitat}.shop.${requirement.kind}`)
    : t(`adventureShop.requirements.${requirement.kind}`, { ...requirement })
