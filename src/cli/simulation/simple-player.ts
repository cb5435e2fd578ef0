import { heldIn } from '@game/adventure/bag'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView } from '@game/adventure/view'
import { chooseStarter, makeRoom, nextHabitat, releaseDuplicates, type NewPlayer } from './player'

/** Goes where the goal says, meets whoever is first, throws plain capsules and never evolves. */
export const simplePlayer: NewPlayer = (_, seed) => (view) => {
  const hasPlain = heldIn(view.bag, 'catch') > 0
  if (view.encounter) {
    return hasPlain ? { type: 'throw', capsule: 'catch' } : { type: 'run', confirmed: true }
  }
  if (!hasPlain) return { type: 'refill' }
  return chooseStarter(view, seed) ?? releaseDuplicates(view) ?? makeRoom(view) ?? wander(view)
}

function wander({ goal, place, sightings, habitats }: AdventureView): AdventureAction {
  const pointedTo = 'habitat' in goal && goal.code !== 'await-guardian' ? goal.habitat : place
  if (pointedTo !== place) return { type: 'travel', to: pointedTo }
  const [first] = sightings
  if (first) return { type: 'meet', id: first.id }
  return { type: 'travel', to: nextHabitat(habitats, place) }
}
