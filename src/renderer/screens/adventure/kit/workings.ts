import type { Modifier, ThrowChoice } from '@game/adventure/view'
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
export function assumptionsOf(choice: ThrowChoice): string[] {
  const count = choice.chance === 1 ? 1 : (choice.throwsCounted ?? Infinity)
  const tries =
    count === Infinity ? t('adventure.workings.endless') : t('adventure.workings.tries', { count })
  const runsOut = choice.capsule !== 'catch' && count > choice.held
  return runsOut ? [tries, t('adventure.workings.thenPlain')] : [tries]
}
