import { heldIn } from '@game/adventure/bag'
import { helpersAgainst } from '@game/adventure/activities/encounter/encounter'
import type { SupplyId } from '@game/adventure/ids'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'

/** Never spent on looks. */
const NEST_EGG = 500
/** Slots that shopping leaves to free capsules. */
const PLAIN_SLOTS = 3

export function evolveSomebody(view: AdventureView): AdventureAction | undefined {
  const ready = view.evolutions.find(({ isNew, essence, cost }) => isNew && essence >= cost)
  const monster = ready && [...view.party, ...view.ranch].find(({ name }) => name === ready.from)
  return monster && { type: 'evolve', id: monster.id, into: ready.into }
}

/** One swap towards the party that helps most against the sightings in view. */
export function improveParty(view: AdventureView, world: World): AdventureAction | undefined {
  const targets = view.sightings.map(({ name }) => world.named(name).type)
  const helpOf = (monster: AdventureView['party'][number]) => ({
    id: monster.id,
    help: targets.filter((type) => helpersAgainst(type, [monster], world).length > 0).length,
  })
  const [weakest] = view.party.map(helpOf).sort((a, b) => a.help - b.help)
  const [strongest] = view.ranch.map(helpOf).sort((a, b) => b.help - a.help)
  if (!weakest || !strongest || strongest.help <= weakest.help) return undefined
  return { type: 'to-party', id: strongest.id, inPlaceOf: weakest.id }
}

/** The next thing on the shopping list that there are coins and room for. */
export function nextPurchase(view: AdventureView): AdventureAction | undefined {
  for (const [supply, wanted] of shoppingList(view)) {
    const offer = view.shop.supplies.find(({ id }) => id === supply)
    if (!offer || offer.requirement) continue
    const room = supply === 'berry' ? offer.room : offer.room - PLAIN_SLOTS
    const amount = Math.min(wanted - offer.held, room, Math.floor(view.coins / offer.price))
    if (amount > 0) return { type: 'buy', supply, amount }
  }
  return nextLuxury(view)
}

export function isRunningLow(view: AdventureView): boolean {
  const [first] = shoppingList(view)
  return first !== undefined && heldIn(view.bag, first[0]) === 0
}

function shoppingList({ goal, shop }: AdventureView): (readonly [SupplyId, number])[] {
  const isShowdown = goal.code === 'catch-guardian' || goal.code === 'catch-finale'
  const list: (readonly [SupplyId, number])[] = [
    ...(isShowdown ? [[goal.habitat, 2] as const] : []),
    ['prime', 2],
    ['sturdy', 2],
    ['berry', 4],
  ]
  return list.filter(([supply]) => shop.supplies.some((on) => on.id === supply && !on.requirement))
}

function nextLuxury({ shop, coins }: AdventureView): AdventureAction | undefined {
  const isWithinReach = (offer: (typeof shop.outfits | typeof shop.decorations)[number]): boolean =>
    !offer.owned && !offer.requirement && offer.price <= coins - NEST_EGG
  const decoration = shop.decorations.find(isWithinReach)?.id
  if (decoration) return { type: 'buy-decoration', decoration }
  const outfit = shop.outfits.find(isWithinReach)?.id
  return outfit && { type: 'buy-outfit', outfit }
}
