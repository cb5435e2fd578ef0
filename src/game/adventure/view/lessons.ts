import type { Counter } from '../ids'
import type { AdventureView, Lesson } from './types'

export type Situation = Omit<AdventureView, 'goal'>

interface Teaching {
  readonly lesson: Lesson
  /** It is taught between these numbers of encounters, with room to play before the next. */
  readonly from: number
  readonly until: number
  /** Whether it is still to be learnt, and can be tried now. */
  readonly isDue: (situation: Situation) => boolean
}

const untried =
  (counter: Counter, isPossible: Teaching['isDue']): Teaching['isDue'] =>
  (situation) =>
    !situation.counters[counter] && isPossible(situation)

const ownsDuplicate = ({ party, ranch }: Situation): boolean =>
  new Set([...party, ...ranch].map(({ name }) => name)).size < party.length + ranch.length

const canShop = ({ shop, coins }: Situation): boolean =>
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

export function lessonDue(situation: Situation): Lesson | undefined {
  const { encounters = 0 } = situation.counters
  return SYLLABUS.find(
    ({ from, until, isDue }) => encounters >= from && encounters < until && isDue(situation),
  )?.lesson
}
