import { PROPS } from '../art/props'
import type { Prop } from '../art/props/prop'
import { SECRET_PROPS } from '../art/props/secrets'
import { contains, plus, type Area, type Point } from '../geometry'
import type { MapId, Milestone } from '../types'
import { furnish, type Fixture } from './furnish'
import { Grid } from './grid'
import { survey, type Land, type Surface } from './land'
import type { Plan } from './plan'
import { PLANS } from './plans'

/** A map, ready to be walked and painted. */
export interface Chart {
  readonly plan: Plan
  readonly land: Land
  readonly fixtures: readonly Fixture[]
  /** 1 in the open and 0 inside an obstacle, with a smooth slope between. */
  readonly room: Grid
}

const IMPASSABLE: readonly Surface[] = ['deep', 'rail', 'crag', 'face']
/** A walker is a point, so obstacles are grown by the size of its feet. */
const FEET = [16, 12] as const

export const isTall = ([, top, , bottom]: Area): boolean => bottom - top > 140

export function chartOf(id: MapId, reached: readonly Milestone[] = []): Chart {
  const plan = PLANS[id]
  const land = survey(plan)
  const fixtures = furnish(plan, land, reached)
  const room = new Grid(plan.size)
  room.cells.forEach((_, index) => {
    const at = room.centreOf(index)
    room.cells[index] = Number(land.isInClearing(at) && !IMPASSABLE.includes(land.surfaceAt(at)))
  })
  room.erode()
  const obstruct = ({ feet = [] }: Prop, at: Point, size = 1): void => {
    for (const [x, y, ...radii] of feet) {
      room.fillOval(plus(at, [x, y], size), plus(FEET, radii, size), 0)
    }
  }
  for (const { prop, at, size } of fixtures) obstruct(PROPS[prop], at, size)
  if (plan.secret) obstruct(SECRET_PROPS[plan.secret[0]].hidden, plan.secret[1])
  room.soften()
  room.soften()
  return { plan, land, fixtures, room }
}

/** Whether somebody standing here has no tall prop in front of their face. */
export function isInPlainView({ fixtures }: Chart, spot: Point): boolean {
  return fixtures.every(({ at, box }) => {
    const [left, top, right] = box
    const slack = (right - left) * 0.15
    return !isTall(box) || !contains([left + slack, top + 60, right - slack, at[1]], spot)
  })
}
