import { oddsOf } from '../../../throw/throw'
import type { CapsuleId } from '../../ids'
import { MAX_BOND } from '../../limits'
import { hasCaught } from '../../progress/census'
import { discoveryCoins, register } from '../../progress/registering'
import { finishTask } from '../../progress/research'
import { bondOf, deepenBond } from '../../ranch/bond'
import { dayOf } from '../../ranch/history'
import { house } from '../../ranch/housing'
import { releaseCoins } from '../../ranch/releasing'
import type { OwnedMonster } from '../../state'
import { cappedSum, without } from '../../tally'
import type { Turn } from '../../turn'
import { advanceRequests, grants } from '../../progress/requests'
import { guardianCaught } from '../../habitats/guardians'
import type { Encounter } from './encounter'
import { termsOf } from './terms'
import { wildOf } from './tussle'

const DUPLICATE_COINS_PER_RARITY = 2
/** A throw with less than this chance is a long shot. */
const LONG_SHOT = 0.4
/** A monster that is caught with this share of its health, or less, is a close catch. */
const CLOSE = 0.25

/** Nothing on an expedition, whose partner is only lent. */
export function bondForCatch({ sightingId, partner, conditions }: Encounter): number {
  return sightingId === null || !partner ? 0 : Math.min(conditions.bond, MAX_BOND - bondOf(partner))
}

export function keepCatch(turn: Turn, encounter: Encounter, capsule: CapsuleId): void {
  const { species, gleaming, role, conditions } = encounter
  const { name, rarity } = species
  const { party } = turn.game
  const isNew = !hasCaught(turn.game, name)
  const worth = isNew ? discoveryCoins(species) : DUPLICATE_COINS_PER_RARITY * rarity
  const coins = worth * conditions.coinsTimes
  const id = turn.newId()
  const monster: OwnedMonster = { id, name, ...(gleaming && { gleaming }), day: dayOf(turn.today) }

  const home = house(turn, monster)
  register(turn, species)
  turn.earn(coins)
  turn.update({ escapes: without(turn.game.escapes, name) })
  countFeats(turn, encounter, capsule)
  const forRelease = releaseCoins(monster, turn.world)
  turn.tell({ type: 'caught', monster, home, isNew, coins, releaseCoins: forRelease })

  if (role !== 'wild') guardianCaught(turn, species, role)
  shareCatch(turn, encounter, party)
  if (!isNew) finishTask(turn, species, 'catch-again')
  advanceRequests(turn, (wish) => grants(encounter, wish))
}

function shareCatch(turn: Turn, encounter: Encounter, party: readonly OwnedMonster[]): void {
  const { partner, conditions } = encounter
  if (!partner) return
  deepenBond(turn, { ...partner, catches: cappedSum(partner.catches ?? 0, 1) }, conditions.bond)
  finishTask(turn, turn.world.named(partner.name), 'win')
  const others = party.filter(({ id }) => id !== partner.id)
  const atThePicnic = others.slice(0, Number(turn.game.gear.includes('picnic-basket')))
  for (const member of conditions.isBondShared ? others : atThePicnic) {
    deepenBond(turn, member, conditions.bond)
  }
}

function countFeats(turn: Turn, encounter: Encounter, capsule: CapsuleId): void {
  const { caught, rolls } = oddsOf(termsOf(encounter, capsule))
  turn.count('catches')
  turn.count('streak')
  if (encounter.gleaming) turn.count('gleamingCatches')
  if (encounter.species.rarity === 5) turn.count('rarestCatches')
  const wild = encounter.tussle && wildOf(encounter.tussle)
  if (wild && wild.health <= CLOSE * wild.maxHealth) turn.count('closeCatches')
  if (encounter.escapes > 0) turn.count('comebacks')
  if (caught / rolls < LONG_SHOT) turn.count('longShots')
}
