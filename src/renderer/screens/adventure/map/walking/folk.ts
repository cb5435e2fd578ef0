import { heightOf } from '../art/folk'
import { distance, pointsOf, type Point } from '../geometry'
import type { Plan } from '../charts/plan'
import type { Person } from '../types'

/** A person on the map. They keep to their spot, and nobody has to walk round them. */
export interface Bystander {
  person: Person
  readonly at: Point
  readonly height: number
  facesRight: boolean
  /** Seconds since the trainer came close. Absent while the trainer is away. */
  greeting?: number
}

const NOTICES_WITHIN = 320
const GREETS_WITHIN = 140
/** Further than they greet, so that a trainer on the edge is not greeted over and over. */
const FORGETS_BEYOND = 200

/** Every spot where somebody may stand. */
export const postsOf = ({ people = {}, strangers }: Plan): Point[] => [
  ...Object.values(people),
  ...(strangers ? pointsOf(strangers) : []),
]

/** The named have spots of their own, and the rest take the strangers' in order. */
export function gatherFolk(
  plan: Plan,
  here: readonly Bystander[],
  people: readonly Person[],
): Bystander[] {
  const free = plan.strangers ? pointsOf(plan.strangers) : []
  return people.flatMap((person) => {
    const { who, id } = person
    const at = typeof who === 'string' ? plan.people?.[who] : free.shift()
    if (!at) return []
    const known = here.find((one) => one.person.id === id)
    return { height: known?.height ?? heightOf(who), facesRight: true, ...known, person, at }
  })
}

export function noticeTrainer(bystander: Bystander, trainer: Point, seconds: number): void {
  const { at, greeting } = bystander
  const gap = distance(at, trainer)
  if (gap < NOTICES_WITHIN && Math.abs(trainer[0] - at[0]) > 24)
    bystander.facesRight = trainer[0] > at[0]
  if (gap > FORGETS_BEYOND) bystander.greeting = undefined
  else if (greeting !== undefined) bystander.greeting = greeting + seconds
  else if (gap < GREETS_WITHIN) bystander.greeting = 0
}
