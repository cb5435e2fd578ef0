import type { Card } from '../duel/cards'
import type { Team } from '../duel/team'
import type { CharmId } from '../duel/twists/charms'
import type { Effect, Offer, OfferRefusal } from './view-types'

/** All that the player carries along the trail. */
export interface Pack {
  readonly team: Team
  readonly charms: readonly CharmId[]
  readonly acorns: number
  readonly lives: number
  readonly mostLives: number
}

export const grown = (card: Card, health: number, power: number): Card => ({
  ...card,
  health: card.health + health,
  power: card.power + power,
})

export const packAfter = (pack: Pack, { effects }: Offer): Pack => effects.reduce(affected, pack)

/** An offer is taken whole or not at all, so its stated result is never cut short. */
export function offerRefusal(pack: Pack, offer: Offer): OfferRefusal | null {
  const { acorns, lives, mostLives } = packAfter(pack, offer)
  if (lives > mostLives) return 'lives-full'
  if (lives < 1) return 'last-life'
  return acorns < 0 ? 'needs-acorns' : null
}

function affected(pack: Pack, effect: Effect): Pack {
  const changing = (member: number | null, change: (card: Card) => Card): Pack => ({
    ...pack,
    team: pack.team.map((card, place) => ((member ?? place) === place ? change(card) : card)),
  })
  switch (effect.type) {
    case 'lives':
    case 'acorns':
      return { ...pack, [effect.type]: pack[effect.type] + effect.by }
    case 'gain-charm':
      return { ...pack, charms: [...pack.charms, effect.charm] }
    case 'lose-charm':
      return { ...pack, charms: pack.charms.filter((charm) => charm !== effect.charm) }
    case 'join':
      return effect.replaces === null
        ? { ...pack, team: [...pack.team, effect.card] }
        : changing(effect.replaces, () => effect.card)
    case 'grow':
      return changing(effect.member, (card) => grown(card, effect.health, effect.power))
    case 'trick':
      return changing(effect.member, (card) => ({ ...card, trick: effect.trick }))
    case 'signature':
      return changing(effect.member, (card) => ({ ...card, signature: effect.signature }))
  }
}
