import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView } from '@game/adventure/view'
import { chooseStarter, chooseWayOn, followGoal, nextHabitat, obeyGoal, playDuel } from './player'
import { followStory, releaseDuplicates, type NewPlayer } from './player'

/**
 * Plays on the gentlest difficulty, and picks the biggest number in a duel. It does what the goal
 * says, meets whoever has been there longest, and only throws.
 */
export const simplePlayer: NewPlayer = (_, seed) => (view) => {
  if (view.difficulty !== 'gentle') return { type: 'set-difficulty', difficulty: 'gentle' }
  if (view.challenge) return playDuel(view.challenge, 'greedy')
  if (view.encounter) {
    const usable = view.encounter.throws.find(({ refusal }) => !refusal)
    return usable ? { type: 'throw', capsule: usable.capsule } : { type: 'run', confirmed: true }
  }
  return (
    followStory(view) ??
    chooseStarter(view, seed) ??
    chooseWayOn(view, seed) ??
    releaseDuplicates(view) ??
    obeyGoal(view) ??
    followGoal(view) ??
    meetOldest(view)
  )
}

function meetOldest({ place, sightings, habitats }: AdventureView): AdventureAction {
  const first = sightings.find(({ role }) => role === 'wild')
  return first
    ? { type: 'meet', id: first.id }
    : { type: 'travel', to: nextHabitat(habitats, place) }
}
