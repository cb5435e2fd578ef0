import type { Requirement } from '@game/adventure/events'
import { t } from '@shared/translator'
import { habitatName } from '../words'

export function requirementText(requirement: Requirement): string {
  const habitat = 'habitat' in requirement && habitatName(requirement.habitat)
  return t(`adventureShop.requirements.${requirement.kind}`, { ...requirement, habitat })
}
