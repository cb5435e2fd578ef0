import type { HabitatId, Place } from '@game/adventure/ids'
import type { SpeakerId } from '@game/adventure/story/people'
import type { AdventureView, Goal, Lesson } from '@game/adventure/view'
import { t } from '@shared/translator'
import type { LocationQueryRaw } from 'vue-router'
import type { Target } from '../map/types'
import type { Destination } from './errands'
import { storyGoalText } from '../story/goal'

export function goalText({ goal, party, ranch }: AdventureView): string {
  if (goal.code === 'evolve') {
    const nickname = [...party, ...ranch].find(({ id }) => id === goal.id)?.nickname
    return t('goals.evolve', { from: nickname ?? goal.from })
  }
  if (goal.code === 'talk') return storyGoalText(goal)
  if (goal.code === 'lesson') return t(`goals.lessons.${goal.lesson}`)
  if ('habitat' in goal) return t(`habitats.${goal.habitat}.goals.${goal.code}`, { ...goal })
  return t(`goals.${goal.code}`, { ...goal })
}

const DESTINATIONS: Partial<Record<Goal['code'] | Lesson, Destination>> = {
  'make-room': 'ranch',
  evolve: 'ranch',
  party: 'ranch',
  bond: 'ranch',
  shop: 'shop',
  request: 'board',
  'answer-requests': 'board',
  'try-expedition': 'expedition',
}

const ENCOUNTER_TOPICS = new Set<Goal['code'] | Lesson>([
  'throw',
  'berry',
  'make-room',
  'finish-expedition',
])

const topicOf = (goal: Goal) => (goal.code === 'lesson' ? goal.lesson : goal.code)

export type Shortcut =
  | { readonly action: 'choose'; readonly first: HabitatId }
  | { readonly action: 'travel'; readonly to: Place }
  | { readonly action: 'reach'; readonly target: Target }
  | { readonly action: 'talk'; readonly person: SpeakerId }
  | { readonly action: 'open'; readonly destination: Destination; readonly query: LocationQueryRaw }

/** The goal, if it is one that this encounter can meet. */
export function encounterHint(view: AdventureView): string | undefined {
  const { goal, encounter } = view
  const topic = topicOf(goal)
  const applies =
    ENCOUNTER_TOPICS.has(topic) ||
    (topic === 'tussle' && encounter?.tussle?.refusal === null) ||
    ('name' in goal && goal.name === encounter?.name)
  return applies ? goalText(view) : undefined
}

/** Where on its screen the goal is. */
function subjectOf({ goal, party }: AdventureView): LocationQueryRaw {
  if (goal.code === 'evolve') return { monster: goal.id }
  return topicOf(goal) === 'bond' ? { monster: party[0]?.id } : {}
}

/** The one press that leads towards the goal. Wild monsters and finds are left to be walked to. */
export function shortcutTo(view: AdventureView): Shortcut | undefined {
  const { goal, place, habitats, waysOn } = view
  const [first] = waysOn
  if (goal.code === 'choose-habitat' && first) return { action: 'choose', first }
  if (goal.code === 'talk') {
    return goal.place === place
      ? { action: 'talk', person: goal.person }
      : { action: 'travel', to: goal.place }
  }
  const destination = DESTINATIONS[topicOf(goal)]
  if (destination) return { action: 'open', destination, query: subjectOf(view) }
  const target = 'habitat' in goal && goalTarget(view)
  if (target) return { action: 'reach', target }
  const newest = habitats.findLast(({ open }) => open)?.id
  const to = 'habitat' in goal ? goal.habitat : place === 'village' ? newest : undefined
  return to && to !== place ? { action: 'travel', to } : undefined
}

/** What the map points at. */
export function goalTarget({ goal, place, sightings, finds }: AdventureView): Target | undefined {
  const topic = topicOf(goal)
  if (topic === 'choose-habitat') return { kind: 'gate' }
  if (goal.code === 'find-secret') return goal.habitat === place ? { kind: 'secret' } : undefined
  if (goal.code === 'talk')
    return goal.place === place ? { kind: 'person', id: goal.person } : undefined
  if (topic === 'pick-up') return finds[0] && { kind: 'find', id: finds[0].id }
  const wanted = sightings.find(
    ({ status, role, name, forResearch }) =>
      topic === 'meet' ||
      (topic === 'research' && forResearch) ||
      (topic === 'silhouettes' && status === 'unseen') ||
      ('name' in goal && name === goal.name && role !== 'wild'),
  )
  return wanted && { kind: 'monster', id: wanted.id }
}
