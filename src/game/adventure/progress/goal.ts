import { hasRoom } from '../activities/encounter/encounter'
import type { AdventureGame } from '../state'
import { keepersOf, type Keeper } from '../habitats/guardians'
import { isWild } from '../habitats/habitat-state'
import type { World } from '../world/world'
import type { Goal, AdventureView, Lesson, SightingView } from '../view-types'
import type { Counter } from '../ids'
import { rematchGoal, storyGoal } from '../story/view'

/** The next thing to do: what blocks play, then what is news, then the long task in hand. */
export function goalOf(game: AdventureGame, world: World, view: ViewBeforeGoal): Goal {
  const { type: activity } = game.activity
  if (view.starters) return { code: 'choose-starter' }
  if (activity === 'expedition') return { code: 'finish-expedition' }
  if (activity === 'duel') return { code: 'finish-duel' }
  if (!hasRoom(game)) return { code: 'make-room' }

  const keepers = keepersOf(game, world)
  const free = keepers.find(({ status }) => status !== 'caught')
  if (
    !game.counters.catches &&
    !game.ending &&
    view.sightings.some(({ role }) => role === 'wild')
  ) {
    return { code: 'lesson', lesson: activity === 'encounter' ? 'throw' : 'meet' }
  }
  const story = storyGoal(game, world)
  if (story) return story
  if (free && free.status !== 'hidden') return showdown(free, world)
  if (view.waysOn.length > 0) return { code: 'choose-habitat' }
  const news = newsIn(game, view)
  if (news) return news
  if (free && free.name !== world.finale.name) {
    const { habitat, progress, needed } = free
    return { code: 'wake-guardian', habitat, progress, needed }
  }
  const waiting = keepers.find(({ awaitsDuel }) => awaitsDuel)
  if (waiting) return showdown(waiting, world)
  return free ? fillIndex(view) : (rematchGoal(game, world) ?? afterTheEnding(view))
}

function showdown({ name, habitat, awaitsDuel }: Keeper, world: World): Goal {
  const whom = name === world.finale.name ? 'finale' : 'guardian'
  return { code: `${awaitsDuel ? 'duel' : 'catch'}-${whom}`, habitat, name }
}

function newsIn(game: AdventureGame, view: ViewBeforeGoal): Goal | undefined {
  const unvisited = game.habitats.find(
    ({ habitat, encounters, sightings }) =>
      encounters === 0 && sightings.some(isWild) && habitat !== game.place,
  )
  if (unvisited && !game.ending) return { code: 'visit-habitat', habitat: unvisited.habitat }
  const ready = view.evolutions.find(({ isNew }) => isNew)
  if (ready) return { code: 'evolve', id: ready.id, from: ready.from, into: ready.into }
  const here = view.habitats.find(({ id }) => id === view.place)
  if (here?.secret.status === 'ready') return { code: 'find-secret', habitat: here.id }
  const lesson = lessonDue(view)
  return lesson && { code: 'lesson', lesson }
}

/** Stays with the habitat that the trainer is in, as long as something is missing there. */
function fillIndex({ habitats, finale, place }: ViewBeforeGoal): Goal {
  const gaps = habitats.map(({ id, species, caught }) => ({
    habitat: id,
    missing: species - caught - (id === finale.habitat ? 1 : 0),
  }))
  const here = gaps.find(({ habitat, missing }) => habitat === place && missing > 0)
  const widest = gaps.reduce((best, gap) => (gap.missing > best.missing ? gap : best))
  return { code: 'fill-index', ...(here ?? widest) }
}

function afterTheEnding({ expedition, habitats }: ViewBeforeGoal): Goal {
  if (expedition.status === 'ready') return { code: 'try-expedition' }
  const hiding = habitats.find(({ secret }) => secret.status !== 'found')
  return hiding ? { code: 'find-secret', habitat: hiding.id } : { code: 'answer-requests' }
}

export type ViewBeforeGoal = Omit<AdventureView, 'goal'>

interface Teaching {
  readonly lesson: Lesson
  /** It is taught between these numbers of encounters, with room to play before the next. */
  readonly from: number
  readonly until: number
  /** Whether it is still to be learnt, and can be tried now. */
  readonly isDue: (view: ViewBeforeGoal) => boolean
}

const untried =
  (counter: Counter, isPossible: Teaching['isDue']): Teaching['isDue'] =>
  (view) =>
    !view.counters[counter] && isPossible(view)

const shows =
  (test: (sighting: SightingView) => boolean): Teaching['isDue'] =>
  ({ sightings }) =>
    sightings.some(test)

const canShop = ({ shop, coins }: ViewBeforeGoal): boolean =>
  shop.supplies.some(({ price, requirement }) => !requirement && price <= coins)

const SYLLABUS: readonly Teaching[] = [
  {
    lesson: 'pick-up',
    from: 0,
    until: 3,
    isDue: untried('finds', ({ finds }) => finds.length > 0),
  },
  {
    lesson: 'silhouettes',
    from: 0,
    until: 3,
    isDue: shows(({ status }) => status === 'unseen'),
  },
  {
    lesson: 'bond',
    from: 3,
    until: 5,
    isDue: untried('evolutions', ({ party }) => party.length > 0),
  },
  { lesson: 'tussle', from: 5, until: 9, isDue: untried('tussles', () => true) },
  {
    lesson: 'research',
    from: 9,
    until: 11,
    isDue: (view) =>
      view.index.research['catch-again'].length === 0 &&
      shows(({ forResearch }) => forResearch)(view),
  },
  {
    lesson: 'berry',
    from: 12,
    until: 14,
    isDue: untried('berriesOffered', ({ bag }) => bag.berries > 0),
  },
  { lesson: 'shop', from: 15, until: 17, isDue: untried('purchases', canShop) },
  { lesson: 'request', from: 18, until: 20, isDue: untried('requests', () => true) },
  {
    lesson: 'party',
    from: 26,
    until: 29,
    isDue: untried('swaps', ({ ranch }) => ranch.length > 0),
  },
]

function lessonDue(view: ViewBeforeGoal): Lesson | undefined {
  const { encounters = 0 } = view.counters
  return SYLLABUS.find(
    ({ from, until, isDue }) => encounters >= from && encounters < until && isDue(view),
  )?.lesson
}
