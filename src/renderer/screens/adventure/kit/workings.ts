import type { Modifier, OddsView, ThrowChoice } from '@game/adventure/view'
import { formatPercent, t } from '@shared/translator'
import { itemName } from '../words'

export function modifierText(modifier: Modifier): string {
  const factor = modifier.kind === 'berry' ? modifier.fleeFactor : modifier.catchFactor
  return t(`adventure.workings.${modifier.kind}`, { share: formatPercent(1 - factor) })
}

/** Undefined for a capsule that is no better than a plain one here. */
export function capsuleText({ capsule, divisor }: ThrowChoice): string | undefined {
  if (divisor === null) return t('adventure.workings.star')
  if (divisor === 1) return undefined
  return t('adventure.workings.capsule', {
    capsule: itemName(capsule),
    divisor,
  })
}

/** What the chance of a catch takes for granted. */
export function assumptionsOf({ patience, throws }: OddsView, choice: ThrowChoice): string[] {
  const spare = choice.capsule === 'catch' ? 0 : throws[0].held
  const count = choice.chance === 1 ? 1 : Math.min(choice.held + spare, patience?.left ?? Infinity)
  const tries = t('adventure.workings.tries', { count })
  return count > choice.held ? [tries, t('adventure.workings.thenPlain')] : [tries]
}
