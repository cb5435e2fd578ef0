import { RARE } from '@game/adventure/activities/encounter/tussle'
import { MAX_BERRIES } from '@game/adventure/limits'
import type { AdventureAction } from '@game/adventure/state'
import type { AdventureView, ChallengeView, SightingView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import { playEncounter } from './careful-encounter'
import { chooseLeader, nextPurchase } from './careful-errands'
import { pickByEye } from './careful-team'
import { chooseStarter, chooseWayOn, followGoal, nextHabitat, obeyGoal, playDuel } from './player'
import { followStory, releaseDuplicates, type NewPlayer } from './player'

/** After this many encounters with no new species, it goes for nothing else. */
const DETOUR = 2

/** Goes for new species, reads each habitat's rule, raises its leaders, shops, tussles and duels. */
export const carefulPlayer: NewPlayer = (world, seed) => {
  const discovery = { species: 0, at: 0 }
  return (view) => {
    const now = view.counters.encounters ?? 0
    const species = view.index.caught.length
    if (species > discovery.species) Object.assign(discovery, { species, at: now })
    if (view.challenge) return duelCarefully(view.challenge)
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
      work(view, world, now - discovery.at < DETOUR)
    )
  }
}

/** Tries a team of its own first, and the suggested one after a loss. */
function duelCarefully(challenge: ChallengeView): AdventureAction {
  const { duel, outcome, losses } = challenge
  if (!duel && losses === 0) return { type: 'field-team', team: pickByEye(challenge) }
  if (outcome !== null && outcome !== 0) return { type: 'change-team' }
  return playDuel(challenge, 'careful')
}

function work(view: AdventureView, world: World, mayStray: boolean): AdventureAction {
  const wanderer = view.story.people.find(({ duels, hasNews }) => duels && hasNews)
  if (wanderer) return { type: 'talk', person: wanderer.id }
  const find = view.finds.find(({ kind }) => kind === 'coins' || view.bag.berries < MAX_BERRIES)
  if (find) return { type: 'pick-up', id: find.id }
  const appealOf = (sighting: SightingView): number => {
    if (sighting.status !== 'caught' || sighting.gleaming) return 2
    return isWorthRepeating(sighting, view, world) ? (mayStray ? 3 : 1) : 0
  }
  const [chosen] = view.sightings
    .filter(({ role }) => role === 'wild')
    .sort((a, b) => appealOf(b) - appealOf(a))
  if (chosen) return { type: 'meet', id: chosen.id }
  return { type: 'travel', to: nextHabitat(view.habitats, view.place) }
}

/** It is asked for, or it has something to teach and is one quick throw or pays double. */
function isWorthRepeating(sighting: SightingView, view: AdventureView, world: World): boolean {
  const { name, forResearch, forRequest } = sighting
  if (view.requests.some(({ wish }) => wish.kind === 'species' && wish.name === name)) return true
  const rule = view.habitats.find(({ id }) => id === view.place)?.rule
  const paysDouble = rule?.id === 'tide' && rule.tide === 'high'
  return forResearch && (forRequest || paysDouble || world.named(name).rarity < RARE)
}
