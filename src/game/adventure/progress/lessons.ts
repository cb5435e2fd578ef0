import type { Counter } from '../ids'
import type { Lesson, SightingView, ViewBeforeGoal } from '../view-types'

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

export function lessonDue(view: ViewBeforeGoal): Lesson | undefined {
  const { encounters = 0 } = view.counters
  return SYLLABUS.find(
    ({ from, until, isDue }) => encounters >= from && encounters < until && isDue(view),
  )?.lesson
}
