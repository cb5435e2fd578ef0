import { chance } from '@renderer/art/scenery/kit/scatter'
import { cycle } from '@renderer/art/scenery/kit/svg'
import { isPropId, PROPS, type PropId } from '../art/props'
import {
  boxAt,
  curveThrough,
  distance,
  plus,
  pointsOf,
  spacedAlong,
  type Area,
  type Point,
} from '../geometry'
import type { Milestone } from '../types'
import { HORIZON, type Land } from './land'
import type { Plan, Props } from './plan'

/** A prop, stood somewhere. */
export interface Fixture {
  readonly prop: PropId
  readonly at: Point
  readonly size: number
  readonly mirrored: boolean
  /** All that it covers. */
  readonly box: Area
}

type Standing = readonly [PropId, Point]

/** Points all over a map, in staggered and slightly untidy rows. */
export function lattice([width, height]: Point, across: number, down: number): Point[] {
  const between = chance(`${across} by ${down}`)
  const points: Point[] = []
  for (let row = 0; row * down < height; row++) {
    for (let x = ((row % 2) * across) / 2; x < width; x += across) {
      points.push([x + between(-0.3, 0.3) * across, (row + between(-0.3, 0.3)) * down])
    }
  }
  return points
}

function designed(plan: Plan, reached: readonly Milestone[]): Standing[] {
  const stand = (prop: PropId, points: readonly Point[]): Standing[] =>
    points.map((at) => [prop, at])
  const standAll = (props: Props): Standing[] =>
    Object.entries(props).flatMap(([prop, trace]) =>
      isPropId(prop) ? stand(prop, pointsOf(trace)) : [],
    )
  const isReached = (id: string): boolean => reached.some((milestone) => milestone === id)
  return [
    ...standAll(plan.props),
    ...(plan.rows ?? []).flatMap(([prop, gap, line]) =>
      stand(prop, spacedAlong(curveThrough(line), gap)),
    ),
    ...standAll(plan.decorations ?? {}).filter(([id]) => isReached(id)),
    ...Object.entries(plan.changes ?? {}).flatMap(([id, props]) =>
      isReached(id) ? standAll(props) : [],
    ),
    ...(plan.doors ?? []),
    ...stand(plan.biome.gate, plan.gate ? [plan.gate] : []),
  ]
}

/** Low growth along the clearing's edge, and tall growth wherever it hides neither that nor the view. */
function border(
  { biome, size, gate }: Plan,
  land: Land,
  landmarks: readonly Standing[],
): Standing[] {
  const isFree = (at: Point): boolean =>
    [-40, 0, 40].every((x) => ['outside', 'ground'].includes(land.surfaceAt(plus(at, [x, 0])))) &&
    !(gate && distance(gate, at) < 130)
  const isApart = (at: Point): boolean =>
    landmarks.every(([, landmark]) => distance(landmark, at) > 140)
  const hidesNothing = (at: Point): boolean =>
    at[1] > HORIZON + 170 &&
    [-50, 50].every((x) => [20, -70, -150].every((y) => !land.isInClearing(plus(at, [x, y])))) &&
    landmarks.every(([, landmark]) => distance(landmark, plus(at, [0, -70])) > 130)
  const justOutside = (at: Point): Point =>
    plus(at, [0, land.isInClearing(plus(at, [0, -30])) ? 22 : -6])
  const backFromBrink = (at: Point): Point =>
    plus(at, [
      land.isInClearing(plus(at, [-40, 0])) ? -44 : 44,
      land.isInClearing(plus(at, [0, -30])) ? -26 : 26,
    ])
  const { edging, surround } = biome
  const edge = spacedAlong(land.clearing, edging.gap)
    .map(biome.edge === 'drop' ? backFromBrink : justOutside)
    .filter((at) => isFree(at) && (biome.edge === 'woods' || isApart(at)))
    .map((at, index): Standing => [cycle(edging.props, index), at])
  if (!surround) return edge
  const beyond = lattice(plus(size, [60, 200]), surround.gap, surround.gap * 0.7)
    .filter((at) => isFree(at) && hidesNothing(at))
    .map((at, index): Standing => [cycle(surround.props, index), at])
  return [...edge, ...beyond]
}

/** Everything that stands on a map, from the back to the front. */
export function furnish(plan: Plan, land: Land, reached: readonly Milestone[]): Fixture[] {
  const between = chance('fixtures')
  const landmarks = designed(plan, reached)
  const grass = lattice(plan.size, 36, 23)
    .filter((at) => land.surfaceAt(at) === 'grass')
    .map((at): Standing => [cycle(plan.biome.grass, Math.floor(between(0, 99))), at])
  return [...grass, ...border(plan, land, landmarks), ...landmarks]
    .map(([prop, at]) => {
      const { wild, box } = PROPS[prop]
      const size = wild ? between(0.8, 1.05) : 1
      return {
        prop,
        at,
        size,
        mirrored: wild === 'either way' && between(0, 1) < 0.5,
        box: boxAt(at, box, size),
      }
    })
    .sort((a, b) => a.at[1] - b.at[1])
}
