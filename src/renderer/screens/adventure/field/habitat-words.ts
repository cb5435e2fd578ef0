import type { HabitatRule } from '@game/adventure/view'
import { formatPercent, t } from '@shared/translator'

export const ruleName = ({ id }: HabitatRule): string => t(`habitatRules.${id}.name`)

export const ruleText = (rule: HabitatRule): string =>
  t(`habitatRules.${rule.id}.text`, {
    ...rule,
    percent: 'percent' in rule && formatPercent(rule.percent / 100),
  })

/** How it stands now, for a rule that changes. */
export function ruleState(rule: HabitatRule): string | undefined {
  if (rule.id === 'tide') return t(`habitatRules.tide.${rule.tide}`, { count: rule.turnsIn })
  if (rule.id === 'hush') return t(`habitatRules.hush.${rule.isHushed ? 'quiet' : 'echoing'}`)
  return undefined
}
