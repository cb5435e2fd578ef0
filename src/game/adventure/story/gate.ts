import type { OpponentOf } from '../activities/duel/opponent'
import type { AdventureGame } from '../state'
import type { MaybeRefusal } from '../turn'
import { hasHeard } from './step'

/** A guardian waits for its warden's test, and the finale for the mentor's answer. */
export function storyGate(
  game: AdventureGame,
  opponent: OpponentOf<'guardian' | 'finale'>,
): MaybeRefusal {
  if (opponent.kind === 'finale')
    return hasHeard(game, 'answer') ? undefined : { code: 'mentor-first' }
  return hasHeard(game, `${opponent.habitat}-passed`) ? undefined : { code: 'warden-first' }
}
