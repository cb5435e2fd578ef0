import type { Card } from '@game/duel/cards'
import { matchupsOf, type Team } from '@game/duel/team'
import { formatList, t, typeName } from '@shared/translator'
import { actionName, paragraph } from './terms'

/** How the monster fares against those opponents, a sentence for each way. */
export function matchupLines(card: Card, opponents: Team): { good?: string; bad?: string } {
  const { strongAgainst, weakAgainst } = matchupsOf(card, opponents)
  const line = (key: 'strong' | 'weak', names: readonly string[]) =>
    names.length > 0 ? t(`duelSetup.card.${key}`, { names: formatList(names) }) : undefined
  return { good: line('strong', strongAgainst), bad: line('weak', weakAgainst) }
}

/** What a monster's tile shows in pictures, for a screen reader. */
export function cardSummary(card: Card, opponents: Team): string {
  const { good, bad } = matchupLines(card, opponents)
  const facts = t('duelSetup.card.summary', {
    ...card,
    type: typeName(card.type),
    signature: actionName(card.signature),
    trick: actionName(card.trick),
  })
  return paragraph(facts, good, bad)
}
