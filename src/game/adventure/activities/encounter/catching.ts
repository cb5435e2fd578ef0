import { oddsOf } from '../../../throw/throw'
import type { CapsuleId } from '../../ids'
import { MAX_SNEAKS } from '../../limits'
import { hasCaught } from '../../progress/census'
import { discoveryCoins, register } from '../../progress/registering'
import { house } from '../../ranch/housing'
import { releaseOffer } from '../../ranch/releasing'
import type { OwnedMonster } from '../../state'
import { without } from '../../tally'
import type { Turn } from '../../turn'
import { advanceRequests } from '../../progress/requests'
import { guardianCaught } from '../../habitats/guardians'
import type { Encounter } from './encounter'
import { termsOf } from './terms'

const DUPLICATE_COINS_PER_RARITY = 2
/** A throw with less than this chance is a long shot. */
const LONG_SHOT = 0.4

export function keepCatch(turn: Turn, encounter: Encounter, capsule: CapsuleId): void {
  const { species, gleaming, role } = encounter
  const { name, rarity } = species
  const isNew = !hasCaught(turn.game, name)
  const coins = isNew ? discoveryCoins(species) : DUPLICATE_COINS_PER_RARITY * rarity
  const monster: OwnedMonster = { id: turn.newId(), name, ...(gleaming && { gleaming }) }

  const home = house(turn, monster)
  register(turn, species)
  turn.earn(coins)
  turn.update({ escapes: without(turn.game.escapes, name) })
  countFeats(turn, encounter, capsule)
  const release = releaseOffer(turn.game, turn.world, monster)
  turn.tell({ type: 'caught', monster, home, isNew, coins, release })

  if (role !== 'wild') guardianCaught(turn, species, role)
  advanceRequests(turn, encounter)
}

function countFeats(turn: Turn, encounter: Encounter, capsule: CapsuleId): void {
  const { caught, rolls } = oddsOf(termsOf(encounter, capsule))
  turn.count('catches')
  turn.count('streak')
  if (encounter.gleaming) turn.count('gleamingCatches')
  if (encounter.species.rarity === 5) turn.count('rarestCatches')
  if (encounter.approach.sneaks === MAX_SNEAKS) turn.count('closeCatches')
  if (encounter.escapes > 0) turn.count('comebacks')
  if (caught / rolls < LONG_SHOT) turn.count('longShots')
}
