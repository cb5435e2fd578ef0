import { isHabitat, type SupplyId } from '@game/adventure/ids'
import { isAmong } from '@game/adventure/progress/census'
import { bondOf, bondToEvolve } from '@game/adventure/ranch/bond'
import type { AdventureAction, OwnedMonster } from '@game/adventure/state'
import type { AdventureView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import { MAX_PARTY } from '@game/trainer/trainer'

/** Never spent on what lasts. */
const NEST_EGG = 150
/** Slots that shopping leaves to free capsules. */
const PLAIN_SLOTS = 2

/** One step towards a leader that will evolve into a missing species, the nearest to it first. */
export function chooseLeader(view: AdventureView, world: World): AdventureAction | undefined {
  const { party, ranch, index, habitats, place } = view
  // There the leader changes by itself.
  if (habitats.find(({ id }) => id === place)?.rule.id === 'heat') return undefined
  const isPromising = ({ name }: OwnedMonster): boolean =>
    world.named(name).evolvesInto.some((into) => !isAmong(index.caught, into))
  const toGo = (monster: OwnedMonster): number => bondToEvolve(monster) - bondOf(monster)
  if (party[0] && isPromising(party[0])) return undefined
  const [best] = [...party, ...ranch].filter(isPromising).sort((a, b) => toGo(a) - toGo(b))
  if (!best) return undefined
  if (party.includes(best)) return { type: 'lead', id: best.id }
  const inPlaceOf = party.length < MAX_PARTY ? undefined : party.at(-1)?.id
  return { type: 'to-party', id: best.id, inPlaceOf }
}

/** Supplies that have run out, then gear, and then looks. */
export function nextPurchase(view: AdventureView): AdventureAction | undefined {
  for (const [supply, wanted] of shoppingList(view)) {
    const offer = view.shop.supplies.find(({ id }) => id === supply)
    if (!offer || offer.requirement || offer.held > 0) continue
    const room = supply === 'berry' ? offer.room : offer.room - PLAIN_SLOTS
    const amount = Math.min(wanted, room, Math.floor(view.coins / offer.price))
    if (amount > 0) return { type: 'buy', supply, amount }
  }
  return nextLuxury(view)
}

function shoppingList({ place }: AdventureView): (readonly [SupplyId, number])[] {
  const local = isHabitat(place) ? [[place, 1] as const] : []
  return [['berry', 5], ['sturdy', 2], ['prime', 2], ...local]
}

function nextLuxury({ shop, coins }: AdventureView): AdventureAction | undefined {
  const isWithinReach = (offer: Omit<(typeof shop.gear)[number], 'id'>): boolean =>
    !offer.owned && !offer.requirement && offer.price <= coins - NEST_EGG
  const gear = shop.gear.find(({ owned }) => !owned)
  if (gear) return isWithinReach(gear) ? { type: 'buy-gear', gear: gear.id } : undefined
  const decoration = shop.decorations.find(isWithinReach)?.id
  if (decoration) return { type: 'buy-decoration', decoration }
  const outfit = shop.outfits.find(isWithinReach)?.id
  return outfit && { type: 'buy-outfit', outfit }
}
