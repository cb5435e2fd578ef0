import { checkAmount } from '../../classic/camp'
import type { Trick } from '../../duel/moves'
import { cardOf } from '../../duel/cards'
import { omit } from '../../lib/omit'
import { MAX_CAPSULES } from '../../trainer/trainer'
import { capsuleCount, heldIn, packed, roomFor, withCapsules } from '../bag'
import { SUPPLIES, type DecorationId, type GearId, type OutfitId, type SupplyId } from '../ids'
import { MAX_BERRIES } from '../limits'
import { replaceOwned } from '../ranch/housing'
import type { AdventureGame, Bag, OwnedMonster } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import type { ShopView } from '../view-types'
import { LURE, setLure } from '../habitats/lures'
import {
  decorationPrice,
  gearPrice,
  outfitPrice,
  outfitRequirement,
  supplyPrice,
  supplyRequirement,
  tutorPrice,
} from './wares'

export function buy(turn: Turn, supply: SupplyId, amount: number): MaybeRefusal {
  const requirement = supplyRequirement(turn.game, turn.world, supply)
  if (requirement) return { code: 'not-on-sale', requirement }
  const refusal =
    amountRefusal(turn.game.bag, supply, amount) ?? turn.spend(amount * supplyPrice(supply))
  if (refusal) return refusal
  handOver(turn, supply, amount)
  turn.update({ usualBag: restocked(turn.game) })
}

/** The bag with whatever is missing from the usual one put back, as far as there is room. */
function restocked({ bag, usualBag }: AdventureGame): Bag {
  return SUPPLIES.reduce((filled, supply) => {
    const missing = heldIn(usualBag ?? bag, supply) - heldIn(bag, supply)
    const amount = Math.min(missing, roomFor(filled, supply))
    return amount > 0 ? packed(filled, supply, amount) : filled
  }, bag)
}

export function restockOrder(game: AdventureGame): ShopView['restock'] {
  const filled = restocked(game)
  const items = SUPPLIES.map((supply) => ({
    supply,
    amount: heldIn(filled, supply) - heldIn(game.bag, supply),
  })).filter(({ amount }) => amount > 0)
  const cost = items.reduce((sum, { supply, amount }) => sum + amount * supplyPrice(supply), 0)
  return items.length > 0 ? { items, cost } : null
}

export function restock(turn: Turn): MaybeRefusal {
  const order = restockOrder(turn.game)
  if (!order) return { code: 'nothing-to-restock' }
  const refusal = turn.spend(order.cost)
  if (refusal) return refusal
  for (const { supply, amount } of order.items) handOver(turn, supply, amount)
}

/** Catch Capsules are free, and fill whatever room the bag has. */
export function topUp(turn: Turn): void {
  const { bag } = turn.game
  const amount = MAX_CAPSULES - capsuleCount(bag)
  if (amount > 0) turn.update({ bag: withCapsules(bag, 'catch', amount) })
}

export function buyGear(turn: Turn, gear: GearId): MaybeRefusal {
  if (turn.game.gear.includes(gear)) return { code: 'already-owned' }
  turn.update({ gear: [...turn.game.gear, gear] })
  turn.tell({ type: 'gear-bought', gear })
  return turn.spend(gearPrice(gear, turn.world))
}

/** The new trick takes the place of the one that it knew. */
export function teach(turn: Turn, pupil: OwnedMonster, trick: Trick): MaybeRefusal {
  const natural = cardOf(turn.world.roster, pupil.name).trick
  if (trick === (pupil.trick ?? natural)) return { code: 'knows-trick' }
  const cost = tutorPrice(turn.world)
  const monster = trick === natural ? omit(pupil, 'trick') : { ...pupil, trick }
  replaceOwned(turn, monster)
  turn.count('tricksTaught')
  turn.tell({ type: 'trick-taught', monster, trick, cost })
  return turn.spend(cost)
}

export function buyLure(turn: Turn, monsterType: string): MaybeRefusal {
  return setLure(turn, monsterType) ?? turn.spend(LURE.price)
}

export function buyDecoration(turn: Turn, decoration: DecorationId): MaybeRefusal {
  const { decorations } = turn.game
  if (decorations.includes(decoration)) return { code: 'already-owned' }
  turn.update({ decorations: [...decorations, decoration] })
  turn.tell({ type: 'decoration-bought', decoration })
  return turn.spend(decorationPrice(decoration, turn.world))
}

export function buyOutfit(turn: Turn, outfit: OutfitId): MaybeRefusal {
  const { outfits } = turn.game
  if (outfits.includes(outfit)) return { code: 'already-owned' }
  const requirement = outfitRequirement(turn.game, turn.world, outfit)
  if (requirement) return { code: 'not-on-sale', requirement }
  turn.update({ outfits: [...outfits, outfit] })
  turn.tell({ type: 'outfit-bought', outfit })
  return turn.spend(outfitPrice(outfit, turn.world)) ?? wear(turn, outfit)
}

export function wear(turn: Turn, outfit: OutfitId): MaybeRefusal {
  if (!turn.game.outfits.includes(outfit)) return { code: 'not-owned' }
  turn.update({ outfit })
  turn.tell({ type: 'outfit-worn', outfit })
}

export function announceSupplies(turn: Turn): void {
  const { before, game, world } = turn
  if (turn.isFirst) return
  for (const supply of SUPPLIES) {
    if (supplyRequirement(before, world, supply) && !supplyRequirement(game, world, supply)) {
      turn.tell({ type: 'supply-unlocked', supply })
    }
  }
}

/** A Star capsule that was earned goes into the bag as soon as it fits. */
export function deliverStars(turn: Turn): void {
  const { bag, starsWaiting } = turn.game
  const amount = Math.min(starsWaiting, roomFor(bag, 'star'))
  if (amount === 0) return
  turn.update({ bag: packed(bag, 'star', amount), starsWaiting: starsWaiting - amount })
}

function amountRefusal(bag: Bag, supply: SupplyId, amount: number): MaybeRefusal {
  const room = roomFor(bag, supply)
  if (supply !== 'berry') {
    const checked = checkAmount(amount, MAX_CAPSULES - room)
    return checked.ok ? undefined : checked.error
  }
  if (room === 0) return { code: 'berries-full', most: MAX_BERRIES }
  if (!Number.isInteger(amount)) return { code: 'amount-not-whole', room }
  if (amount < 1) return { code: 'amount-too-small', room }
  return amount > room ? { code: 'amount-too-large', room, most: MAX_BERRIES } : undefined
}

function handOver(turn: Turn, supply: SupplyId, amount: number): void {
  turn.update({ bag: packed(turn.game.bag, supply, amount) })
  turn.count('purchases')
  turn.tell({ type: 'bought', supply, amount, cost: amount * supplyPrice(supply) })
}
