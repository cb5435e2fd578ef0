import { MAX_BERRIES } from '@game/adventure/limits'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView, SightingView } from '@game/adventure/view'
import { playEncounter } from './careful-encounter'
import { chooseLeader, nextPurchase } from './careful-errands'
import { chooseStarter, chooseWayOn, followGoal, nextHabitat, obeyGoal, playDuel } from './player'
import { followStory, releaseDuplicates, type NewPlayer } from './player'

/** Goes for new species, reads each habitat's rule, raises its leaders, shops, tussles and duels. */
export const carefulPlayer: NewPlayer = (world, seed) => (view) => {
  if (view.challenge) return playDuel(view.challenge, 'careful')
  if (view.encounter) return playEncounter(view.encounter)
  return (
    followStory(view) ??
    chooseStarter(view, seed) ??
    chooseWayOn(view, seed) ??
    releaseDuplicates(view) ??
    obeyGoal(view) ??
    followGoal(view) ??
    nextPurchase(view) ??
    chooseLeader(view, world) ??
    work(view)
  )
}

function work(view: AdventureView): AdventureAction {
  const wanderer = view.story.people.find(({ duels, hasNews }) => duels && hasNews)
  if (wanderer) return { type: 'talk', person: wanderer.id }
  const find = view.finds.find(({ kind }) => kind === 'coins' || view.bag.berries < MAX_BERRIES)
  if (find) return { type: 'pick-up', id: find.id }
  const [chosen] = view.sightings
    .filter(({ role }) => role === 'wild')
    .sort((a, b) => appealOf(b, view) - appealOf(a, view))
  if (chosen) return { type: 'meet', id: chosen.id }
  return { type: 'travel', to: nextHabitat(view.habitats, view.place) }
}

/** A duplicate comes before a new species only when it has two reasons, or one and the right moment. */
function appealOf(sighting: SightingView, { habitats, place, requests }: AdventureView): number {
  const { name, status, gleaming, forResearch, forRequest } = sighting
  if (gleaming) return 4
  if (status !== 'caught') return 2
  const rule = habitats.find(({ id }) => id === place)?.rule
  const isBadMomentForRare =
    (rule?.id === 'tide' && rule.tide === 'high') || (rule?.id === 'hush' && !rule.isHushed)
  const isAskedFor = requests.some(({ wish }) =>
    wish.kind === 'species' ? wish.name === name : wish.kind === 'research' && forResearch,
  )
  if (isAskedFor || (forResearch && (forRequest || isBadMomentForRare))) return 3
  return Number(forResearch)
}
