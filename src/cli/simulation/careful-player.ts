import { capsuleCount, heldIn } from '@game/adventure/bag'
import type { Place } from '@game/adventure/ids'
import { MAX_BERRIES } from '@game/adventure/limits'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView, SightingView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import { MAX_CAPSULES } from '@game/trainer/trainer'
import { playEncounter } from './careful-encounter'
import { evolveSomebody, improveParty, isRunningLow, nextPurchase } from './careful-errands'
import { chooseStarter, makeRoom, nextHabitat, releaseDuplicates, type NewPlayer } from './player'

/** Encounters for which it stays in a habitat that shows nobody new. */
const STAY = 12
/** Encounters between trips to the shop, at the least. */
const BETWEEN_ERRANDS = 5

/** Goes for new species, follows fresh tracks, picks its party, shops, releases and evolves. */
export const carefulPlayer: NewPlayer = (world, seed) => {
  const outing = new Outing(world)
  return (view) => {
    if (view.encounter) return playEncounter(view.encounter)
    return (
      chooseStarter(view, seed) ??
      releaseDuplicates(view) ??
      evolveSomebody(view) ??
      makeRoom(view) ??
      outing.next(view)
    )
  }
}

/** Remembers where it is working, and since when. Times are counted in encounters. */
class Outing {
  #habitat: Place | undefined
  #since = 0
  #shoppedAt = 0
  #isPartyPicked = false

  constructor(private readonly world: World) {}

  next(view: AdventureView): AdventureAction {
    const now = view.counters.encounters ?? 0
    const purchase = nextPurchase(view)
    if (view.place === 'village') {
      this.#shoppedAt = now
      if (purchase) return purchase
    } else if (purchase && isRunningLow(view) && this.#mayShop(view, now)) {
      return { type: 'travel', to: 'village' }
    }

    const to = this.#destination(view, now)
    if (to !== this.#habitat) {
      this.#habitat = to
      this.#since = now
      this.#isPartyPicked = false
    }
    return to === view.place ? this.#work(view) : { type: 'travel', to }
  }

  #mayShop({ goal }: AdventureView, now: number): boolean {
    const isShowdown = goal.code === 'catch-guardian' || goal.code === 'catch-finale'
    return isShowdown || now - this.#shoppedAt >= BETWEEN_ERRANDS
  }

  #destination(view: AdventureView, now: number): Place {
    const { goal, tracks, habitats, sightings } = view
    const habitat = this.#habitat ?? view.place
    if (goal.code === 'catch-guardian' || goal.code === 'catch-finale') return goal.habitat
    if (tracks.habitat) return tracks.habitat
    if (view.place !== habitat || sightings.some(({ status }) => status !== 'caught')) {
      return habitat
    }
    if (goal.code === 'visit-habitat') return goal.habitat
    if (sightings.length === 0) return nextHabitat(habitats, habitat)
    if (now - this.#since < STAY) return habitat
    const unfinished = habitats.filter(
      ({ id, caught, species }) => id === habitat || caught < species,
    )
    return nextHabitat(unfinished, habitat)
  }

  #work(view: AdventureView): AdventureAction {
    const swap = this.#isPartyPicked ? undefined : improveParty(view, this.world)
    if (swap) return swap
    this.#isPartyPicked = true

    const find = view.finds.find(({ kind }) => kind === 'coins' || view.bag.berries < MAX_BERRIES)
    if (find) return { type: 'pick-up', id: find.id }
    if (heldIn(view.bag, 'catch') === 0 && canRefill(view)) return { type: 'refill' }
    const [chosen] = view.sightings.toSorted(
      (a, b) => this.#appeal(view, b) - this.#appeal(view, a),
    )
    return chosen ? { type: 'meet', id: chosen.id } : { type: 'travel', to: 'village' }
  }

  /** After guardians and new species come the relatives of a missing one, for their essence. */
  #appeal({ index }: AdventureView, { name, role, status, gleaming }: SightingView): number {
    if (role !== 'wild') return 3
    if (status !== 'caught' || gleaming) return 2
    const { family } = this.world.named(name)
    return family.some((other) => other !== name && !index.caught.includes(other)) ? 1 : 0
  }
}

const canRefill = ({ bag }: AdventureView): boolean => capsuleCount(bag) < MAX_CAPSULES
