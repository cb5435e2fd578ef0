import { TRICKS } from '../duel/moves'
import type { Team } from '../duel/team'
import { CHARM_IDS, type CharmId } from '../duel/twists/charms'
import { shuffled } from '../lib/random'
import type { RosterIndex } from '../roster/roster-index'
import { dealCards, diceFor } from './dealing'
import type { Pack } from './effects'
import { EVENTS } from './events'
import { acorns, gain, grow, joinings, LEAVE, lives, offer } from './offer-parts'
import { charmsAt, type Stop } from './trail'
import { DRAFT, HARDSHIP_NUMBERS, hasHardship, PEDLAR, PRIZES, TRAINING, TUTOR } from './tuning'
import type { Offer, Prize, Setup } from './view-types'

/** A monster of each of the draft's ranks, and then a charm. */
export const DRAFT_PICKS = DRAFT.ranks.length + 1

export type Halt = Exclude<Stop, { opponent: object }>

interface Traveller {
  readonly setup: Setup
  readonly roster: RosterIndex
  readonly pack: Pack
}

/** What is left to pick from after a win. */
export interface Spoils {
  readonly recruits: Team
  readonly charms: readonly CharmId[]
}

/** `pick` counts from 1. */
export function draftOffers({ setup, roster, pack }: Traveller, pick: number): Offer[] {
  const dice = diceFor(setup.seed, 'draft')
  const ranks = DRAFT.ranks.flatMap((rank) => Array.from({ length: DRAFT.choices }, () => rank))
  const cards = dealCards(roster, ranks, dice)
  if (pick < DRAFT_PICKS) {
    return cards
      .slice((pick - 1) * DRAFT.choices, pick * DRAFT.choices)
      .map((card) => offer('recruit', { type: 'join', card, replaces: null }))
  }
  return shuffled(CHARM_IDS, dice)
    .filter((charm) => !pack.charms.includes(charm))
    .slice(0, DRAFT.choices)
    .map((charm) => offer('charm', gain(charm)))
}

export function prizeAt({ setup, pack }: Traveller, stop: Stop & { recruits: Team }): Prize {
  const { acorns, picks, charms } = PRIZES[stop.kind === 'champion' ? 'champion' : 'duel']
  const count = charms - Number(hasHardship(setup.tier, 'slim-pickings'))
  return { acorns, picks, charms: charmsAt(setup.seed, stop, pack.charms, count) }
}

export function rewardOffers({ recruits, charms }: Spoils, team: Team): Offer[] {
  return [
    ...recruits.flatMap((card) => joinings(card, team)).map((join) => offer('recruit', join)),
    ...charms.map((charm) => offer('charm', gain(charm))),
    LEAVE,
  ]
}

export function spoilsAfter({ recruits, charms }: Spoils, { effects: [taken] }: Offer): Spoils {
  return {
    recruits: recruits.filter((card) => taken?.type !== 'join' || taken.card !== card),
    charms: charms.filter((charm) => taken?.type !== 'gain-charm' || taken.charm !== charm),
  }
}

export function haltOffers({ setup, roster, pack }: Traveller, stop: Halt): Offer[] {
  const dice = diceFor(setup.seed, `halt ${stop.leg} ${stop.lane}`)
  const charms = (count: number) => charmsAt(setup.seed, stop, pack.charms, count)
  switch (stop.kind) {
    case 'camp':
      return [
        offer('rest', lives(1)),
        ...pack.team.map((_, member) =>
          offer('train', grow(member, TRAINING.health, TRAINING.power)),
        ),
        LEAVE,
      ]
    case 'pedlar': {
      const markUp = hasHardship(setup.tier, 'dear-pedlar') ? HARDSHIP_NUMBERS.markUp : 0
      const price = (ware: keyof typeof PEDLAR.prices) => acorns(-PEDLAR.prices[ware] - markUp)
      return [
        ...charms(PEDLAR.charms).map((charm) => offer('buy-charm', price('charm'), gain(charm))),
        offer('buy-tonic', price('tonic'), grow(null, PEDLAR.tonicHealth)),
        offer('buy-life', price('life'), lives(1)),
        LEAVE,
      ]
    }
    case 'tutor': {
      const lessons = shuffled(TRICKS, dice)
        .slice(0, TUTOR.tricks)
        .flatMap((trick) =>
          pack.team.flatMap((card, member) =>
            card.trick === trick
              ? []
              : offer('learn', { type: 'trick', member, trick }, grow(member, TUTOR.health)),
          ),
        )
      return [...lessons, LEAVE]
    }
    case 'event':
      return EVENTS[stop.event]({ pack, roster, leg: stop.leg, dice, charms })
  }
}
