import type { HabitatId } from '@game/adventure/ids'
import type { OwnedMonster } from '@game/adventure/state'
import type { AdventureView, Goal, Lesson, SightingView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import { plainTerms } from '@game/throw/throw'
import { t } from '@shared/translator'
import type { LocationQueryRaw } from 'vue-router'
import type { Target } from '../map/types'
import type { Destination } from './errands'

export function goalText(goal: Goal): string {
  if (goal.code === 'lesson') return t(`goals.lessons.${goal.lesson}`)
  if ('habitat' in goal) return t(`habitats.${goal.habitat}.goals.${goal.code}`, { ...goal })
  const achievement =
    'achievement' in goal &&
    t(`board.achievements.${goal.achievement}.task`, { count: goal.needed })
  return t(`goals.${goal.code}`, { ...goal, achievement })
}

const DESTINATIONS: Partial<Record<Goal['code'] | Lesson, Destination>> = {
  'make-room': 'ranch',
  evolve: 'ranch',
  release: 'ranch',
  party: 'ranch',
  shop: 'shop',
  request: 'board',
  'answer-requests': 'board',
  'earn-achievement': 'board',
  'try-expedition': 'expedition',
}

const topicOf = (goal: Goal) => (goal.code === 'lesson' ? goal.lesson : goal.code)

export type Shortcut =
  | { readonly action: 'refill' }
  | { readonly action: 'travel'; readonly to: HabitatId }
  | { readonly action: 'open'; readonly destination: Destination; readonly query: LocationQueryRaw }

/** Where on its screen the goal is: a monster at the ranch, or a page of the board. */
function subjectOf({ goal, party, ranch }: AdventureView): LocationQueryRaw {
  const owned = [...party, ...ranch]
  if (goal.code === 'evolve') return { monster: owned.find(({ name }) => name === goal.from)?.id }
  if (goal.code === 'earn-achievement') return { page: 'achievements' }
  if (topicOf(goal) !== 'release') return {}
  const isSpare = ({ id, name, locked, gleaming, nickname }: OwnedMonster): boolean =>
    !(locked || gleaming || nickname) &&
    owned.some((other) => other.name === name && other.id !== id)
  return { monster: owned.findLast(isSpare)?.id }
}

/** The one press that leads towards the goal, when it isn't on this map. */
export function shortcutTo(view: AdventureView): Shortcut | undefined {
  const { goal, place, habitats } = view
  const destination = DESTINATIONS[topicOf(goal)]
  if (destination) return { action: 'open', destination, query: subjectOf(view) }
  if (goal.code === 'refill') return { action: 'refill' }
  const newest = habitats.findLast(({ open }) => open)?.id
  const to = 'habitat' in goal ? goal.habitat : place === 'village' ? newest : undefined
  return to && to !== place ? { action: 'travel', to } : undefined
}

/** The first is put nearest the gate, so until the first catch it is the easiest. */
export function sightingsInOrder(
  { goal, sightings }: AdventureView,
  world: World,
): readonly SightingView[] {
  const difficulty = ({ name }: SightingView): number =>
    plainTerms(world.named(name), world.topRoll).catchFrom
  return topicOf(goal) === 'meet'
    ? sightings.toSorted((a, b) => difficulty(a) - difficulty(b))
    : sightings
}

/** What the map points at. */
export function goalTarget({ goal, sightings, finds }: AdventureView): Target | undefined {
  const topic = topicOf(goal)
  if (topic === 'refill') return { kind: 'gate' }
  if (topic === 'pick-up') return finds[0] && { kind: 'find', id: finds[0].id }
  const wanted = sightings.find(
    ({ status, role, tracked }) =>
      topic === 'meet' ||
      (topic === 'silhouettes' && status === 'unseen') ||
      (topic === 'follow-tracks' && tracked) ||
      ((topic === 'catch-guardian' || topic === 'catch-finale') && role !== 'wild'),
  )
  return wanted && { kind: 'monster', id: wanted.id }
}
