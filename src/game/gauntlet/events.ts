import { SIGNATURES } from '../duel/moves'
import type { CharmId } from '../duel/twists/charms'
import { shuffled, type Dice } from '../lib/random'
import type { RosterIndex } from '../roster/roster-index'
import { dealCards, oneOf } from './dealing'
import type { Pack } from './effects'
import type { EventId } from './ids'
import { acorns, gain, grow, joinings, LEAVE, lives, offer } from './offer-parts'
import { LEGS } from './tuning'
import type { Effect, Offer } from './view-types'

/** No run of bargains takes a monster below these. */
const LEAST = { health: 12, power: 4 }

interface Scene {
  readonly pack: Pack
  readonly roster: RosterIndex
  readonly leg: number
  readonly dice: Dice
  /** That many which the player does not hold. */
  readonly charms: (count: number) => readonly CharmId[]
}

/** Each event has an offer that nobody can be refused. */
export const EVENTS: Readonly<Record<EventId, (scene: Scene) => Offer[]>> = {
  'wishing-well': ({ charms }) => [
    ...charms(2).map((charm) => offer('wish', acorns(-3), gain(charm))),
    offer('fish', acorns(5)),
  ],

  'rope-bridge': ({ charms }) => [
    offer('cross', lives(-1), ...charms(2).map(gain)),
    offer('go-round', grow(null, 1)),
  ],

  stray: ({ pack, roster, leg, dice }) => [
    ...dealCards(roster, [leg < LEGS.length / 3 ? 4 : 5], dice)
      .flatMap((card) => joinings(card, pack.team))
      .map((join) => offer('adopt', acorns(-3), join)),
    offer('picnic', grow(null, 1)),
  ],

  magpie: ({ pack, dice, charms }) => [
    ...shuffled(pack.charms, dice)
      .slice(0, 1)
      .flatMap((charm) => [
        offer('trade', { type: 'lose-charm', charm }, ...charms(2).map(gain)),
        offer('sell', { type: 'lose-charm', charm }, acorns(12)),
      ]),
    LEAVE,
  ],

  'hot-spring': () => [offer('bathe', grow(null, 2)), offer('bottle', acorns(7))],

  whetstone: ({ pack }) => [
    ...bargains(pack, -4, 2).map((bargain) => offer('sharpen', bargain)),
    ...bargains(pack, 5, 0).map((bargain) => offer('polish', bargain)),
  ],

  orchard: ({ pack }) => [
    ...bargains(pack, 12, -1).map((bargain) => offer('feast', bargain)),
    offer('gather', acorns(6)),
  ],

  'standing-stone': ({ pack, dice }) => {
    const signature = oneOf(SIGNATURES, dice)
    const touches = pack.team.flatMap((card, member) =>
      card.signature === signature
        ? []
        : offer('touch', { type: 'signature', member, signature }, grow(member, 0, 1)),
    )
    return [...touches, offer('shelter', lives(1)), LEAVE]
  },
}

function bargains({ team }: Pack, health: number, power: number): Effect[] {
  return team.flatMap((card, member) =>
    card.health + health >= LEAST.health && card.power + power >= LEAST.power
      ? grow(member, health, power)
      : [],
  )
}
