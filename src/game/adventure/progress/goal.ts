import { capsuleCount } from '../bag'
import { hasRoom } from '../activities/encounter/encounter'
import type { AdventureGame } from '../state'
import { nextChallenge } from '../habitats/guardians'
import type { World } from '../world/world'
import type { Goal, AdventureView, Lesson } from '../view-types'
import type { Counter } from '../ids'

/** The next thing to do: what blocks play, then what is news, then the long task in hand. */
export function goalOf(game: AdventureGame, world: World, view: ViewBeforeGoal): Goal {
  const { type: activity } = game.activity
  if (activity === 'starter') return { code: 'choose-starter' }
  if (activity === 'expedition') return { code: 'finish-expedition' }
  if (!hasRoom(game)) return { code: 'make-room' }
  if (capsuleCount(game.bag) === 0) return { code: 'refill' }
  if (!game.counters.catches) {
    return { code: 'lesson', lesson: activity === 'encounter' ? 'throw' : 'meet' }
  }

  const { name, habitat, status, progress, needed, backIn } = nextChallenge(game, world)
  const isFinale = name === world.finale.name
  if (status === 'out') return { code: isFinale ? 'catch-finale' : 'catch-guardian', habitat, name }
  const news = newsIn(game, view)
  if (news) return news
  if (status === 'away') return { code: 'await-guardian', habitat, name, backIn }
  if (status === 'caught') return afterTheEnding(view)
  return isFinale ? fillIndex(view) : { code: 'wake-guardian', habitat, progress, needed }
}

function newsIn(game: AdventureGame, view: ViewBeforeGoal): Goal | undefined {
  const { habitat: tracked, sightingId } = game.tracks
  // The tracked one comes when somebody makes room for it.
  if (tracked) return { code: sightingId ? 'follow-tracks' : 'await-tracked', habitat: tracked }
  const unvisited = game.habitats.find(
    ({ habitat, encounters, sightings }) =>
      encounters === 0 && sightings.length > 0 && habitat !== game.place,
  )
  if (unvisited) return { code: 'visit-habitat', habitat: unvisited.habitat }
  const lesson = lessonDue(view)
  if (lesson) return { code: 'lesson', lesson }
  const ready = view.evolutions.find(({ isNew, essence, cost }) => isNew && essence >= cost)
  return ready && { code: 'evolve', from: ready.from, into: ready.into }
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

function afterTheEnding({ expedition, achievements }: ViewBeforeGoal): Goal {
  if (expedition.status === 'ready') return { code: 'try-expedition' }
  const [nearest] = achievements
    .filter(({ earned }) => !earned)
    .sort((a, b) => b.progress / b.needed - a.progress / a.needed)
  if (!nearest) return { code: 'answer-requests' }
  const { id, progress, needed } = nearest
  return { code: 'earn-achievement', achievement: id, progress, needed }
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

const ownsDuplicate = ({ party, ranch }: ViewBeforeGoal): boolean =>
  new Set([...party, ...ranch].map(({ name }) => name)).size < party.length + ranch.length

const canShop = ({ shop, coins }: ViewBeforeGoal): boolean =>
  shop.supplies.some(({ price, requirement }) => !requirement && price <= coins)

const SYLLABUS: readonly Teaching[] = [
  {
    lesson: 'pick-up',
    from: 0,
    until: 4,
    isDue: untried('finds', ({ finds }) => finds.length > 0),
  },
  {
    lesson: 'silhouettes',
    from: 0,
    until: 5,
    isDue: ({ sightings }) => sightings.some(({ status }) => status === 'unseen'),
  },
  { lesson: 'sneak', from: 5, until: 9, isDue: untried('sneaks', () => true) },
  { lesson: 'release', from: 8, until: 14, isDue: untried('releases', ownsDuplicate) },
  {
    lesson: 'berry',
    from: 12,
    until: 17,
    isDue: untried('berriesOffered', ({ bag }) => bag.berries > 0),
  },
  { lesson: 'shop', from: 15, until: 21, isDue: untried('purchases', canShop) },
  { lesson: 'request', from: 19, until: 24, isDue: untried('requests', () => true) },
  {
    lesson: 'party',
    from: 23,
    until: 28,
    isDue: untried('swaps', ({ ranch }) => ranch.length > 0),
  },
]

function lessonDue(view: ViewBeforeGoal): Lesson | undefined {
  const { encounters = 0 } = view.counters
  return SYLLABUS.find(
    ({ from, until, isDue }) => encounters >= from && encounters < until && isDue(view),
  )?.lesson
}
