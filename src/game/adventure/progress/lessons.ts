import type { Counter } from '../ids'
import type { AdventureView, Lesson } from '../view-types'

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

export function lessonDue(view: ViewBeforeGoal): Lesson | undefined {
  const { encounters = 0 } = view.counters
  return SYLLABUS.find(
    ({ from, until, isDue }) => encounters >= from && encounters < until && isDue(view),
  )?.lesson
}
