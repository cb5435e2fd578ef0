import { raisedPicks } from '@game/adventure/activities/duel/suggestion'
import type { Picks } from '@game/adventure/state'
import type { ChallengeView } from '@game/adventure/view'
import { edgeOf, type Card } from '@game/duel/cards'
import { roomIn } from '@game/duel/picking'
import { teamSize } from '@game/duel/team'
import { sum } from './report'

/** The first two leave room for the third. */
const MOST_RANKS = [4, 3, 5]

/** A team as a person would pick it from the cards: by matchups and ranks, with no duel tried out. */
export function pickByEye({ pool, foe }: ChallengeView): Picks {
  const cards = pool.map(({ card }) => card)
  const worthOf = (card: Card): number =>
    card.rank + sum(foe.team.map((other) => edgeOf(card, other.card)))
  const ranked = cards.toSorted((a, b) => worthOf(b) - worthOf(a))
  const team: Card[] = []
  for (const most of MOST_RANKS.slice(0, teamSize(cards))) {
    const room = roomIn(team, cards)
    const fitting = ranked.filter((card) => card.rank <= room && !team.includes(card))
    team.push(...[...fitting.filter(({ rank }) => rank <= most), ...fitting].slice(0, 1))
  }
  return raisedPicks(team, pool)
}
