import type { RunView, StopView } from '@game/gauntlet/view-types'
import { chance } from '@renderer/art/scenery/kit/scatter'
import type { Point } from '@renderer/art/scenery/kit/svg'
import { MAP, type Way } from '@renderer/art/trail/ways'

const MARGIN = { left: 50, right: 86 }
const LANE = { first: 146, apart: 168 }
/** How far a stop may stand from its place on the grid, so that the trail wanders. */
const WANDER = { across: 4, down: 26 }

/** A stop, and where it stands on the map. */
export interface Spot {
  readonly leg: number
  readonly stop: StopView
  readonly at: Point
}

export interface Link {
  /** Absent at the start. */
  readonly from?: Spot
  readonly to: Spot
  readonly way: Way
}

export const START: Point = [MARGIN.left, LANE.first + LANE.apart]

export function layOut({ seed, legs }: Pick<RunView, 'seed' | 'legs'>) {
  const between = chance(`trail ${seed}`)
  const stride = (MAP.width - MARGIN.left - MARGIN.right) / legs.length
  const wander = (from: number, most: number): number => Math.round(from + between(-most, most))
  const spots = legs.flatMap((stops, leg) =>
    stops.map((stop): Spot => {
      const x = wander(MARGIN.left + (leg + 1) * stride, WANDER.across)
      return { leg, stop, at: [x, wander(LANE.first + stop.lane * LANE.apart, WANDER.down)] }
    }),
  )
  const links = spots.flatMap((to): Link[] =>
    to.leg === 0
      ? [{ to, way: [START, to.at] }]
      : spots
          .filter(({ leg, stop }) => leg === to.leg - 1 && stop.next.includes(to.stop.lane))
          .map((from) => ({ from, to, way: [from.at, to.at] })),
  )
  return { spots, links }
}
