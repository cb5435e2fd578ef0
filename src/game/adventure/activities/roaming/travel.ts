import type { Place } from '../../ids'
import type { Turn, MaybeRefusal } from '../../turn'
import { isOpen } from '../../habitats/habitat-state'

/** Draws nothing from the generator, so leaving and returning changes nobody. */
export function travel(turn: Turn, to: Place): MaybeRefusal {
  if (to === turn.game.place) return { code: 'already-there' }
  if (to !== 'village' && !isOpen(turn.game, to)) return { code: 'habitat-closed' }
  turn.update({ place: to })
  turn.tell({ type: 'travelled', to })
}
