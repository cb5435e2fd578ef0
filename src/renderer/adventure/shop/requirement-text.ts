import type { Requirement } from '@game/adventure/events'
import { t } from '../../i18n'
import { habitatName } from '../words'

export function requirementText(requirement: Requirement): string {
  const habitat = 'habitat' in requirement && habitatName(requirement.habitat)
  return t(`store.requirements.${requirement.kind}`, { ...requirement, habitat })
}
