import type { Card } from '@game/duel/cards'
import { matchupsOf, type Team } from '@game/duel/team'
import { formatList, t, typeName } from '@shared/translator'
import { actionName, paragraph } from './terms'

/** The opponents' names. Each is in one list at most: `mutual` where each type beats the other. */
export function edgesOf(
  card: Card,
  opponents: Team,
): Record<'strong' | 'mutual' | 'weak', string[]> {
  const { strongAgainst, weakAgainst } = matchupsOf(card, opponents)
  return {
    strong: strongAgainst.filter((name) => !weakAgainst.includes(name)),
    mutual: strongAgainst.filter((name) => weakAgainst.includes(name)),
    weak: weakAgainst.filter((name) => !strongAgainst.includes(name)),
  }
}

/** How the monster fares against those opponents, a sentence for each way. */
export function matchupLines(
  card: Card,
  opponents: Team,
): { good?: string; both?: string; bad?: string } {
  const edges = edgesOf(card, opponents)
  const line = (way: keyof typeof edges) =>
    edges[way].length > 0
      ? t(`duelSetup.card.${way}`, { names: formatList(edges[way]) })
      : undefined
  return { good: line('strong'), both: line('mutual'), bad: line('weak') }
}

/** What a monster's tile shows in pictures, for a screen reader. */
export function cardSummary(card: Card, opponents: Team): string {
  const { good, both, bad } = matchupLines(card, opponents)
  const facts = t('duelSetup.card.summary', {
    ...card,
    type: typeName(card.type),
    signature: actionName(card.signature),
    trick: actionName(card.trick),
  })
  return paragraph(facts, good, both, bad)
}
