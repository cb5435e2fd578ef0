import { MAX_CAPSULES } from '../../../trainer/trainer'
import { capsuleCount, withCapsules } from '../../bag'
import type { Place } from '../../ids'
import type { Turn, MaybeRefusal } from '../../turn'
import { isOpen } from '../../habitats/habitat-state'

/** Draws nothing from the generator, so leaving and returning changes nobody. */
export function travel(turn: Turn, to: Place): MaybeRefusal {
  if (to === turn.game.place) return { code: 'already-there' }
  if (to !== 'village' && !isOpen(turn.game, to)) return { code: 'habitat-closed' }
  turn.update({ place: to })
  turn.tell({ type: 'travelled', to })
  if (to !== 'village') topUp(turn)
}

export function refill(turn: Turn): MaybeRefusal {
  if (capsuleCount(turn.game.bag) >= MAX_CAPSULES) return { code: 'bag-full', most: MAX_CAPSULES }
  topUp(turn)
}

/** Fills the bag with Catch Capsules, which are free. */
export function topUp(turn: Turn): void {
  const { bag } = turn.game
  const amount = MAX_CAPSULES - capsuleCount(bag)
  if (amount <= 0) return
  turn.update({ bag: withCapsules(bag, 'catch', amount) })
  turn.tell({ type: 'refilled', amount })
}
