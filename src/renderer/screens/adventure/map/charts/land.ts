import { chance } from '@renderer/art/scenery/kit/scatter'
import {
  curveThrough,
  loopThrough,
  plus,
  ribbon,
  shifted,
  spacedAlong,
  type Point,
  type Trace,
} from '../geometry'
import { Grid } from './grid'
import type { Band, Plan } from './plan'

export const CRAG_HEIGHT = 70
/** Above this line a map shows what lies in the distance. */
export const HORIZON = 250

/** A cell of the grid holds its surface's place in this list. */
const SURFACES = [
  'outside',
  'ground',
  'grass',
  'path',
  'patch',
  'shallows',
  'deep',
  'rail',
  'bridge',
  'crag',
  'face',
] as const
export type Surface = (typeof SURFACES)[number]

export type Outline = readonly Point[]

/** A plan's curves, worked out. */
export interface Land {
  readonly clearing: Outline
  readonly paths: readonly Outline[]
  readonly tallGrass: readonly Outline[]
  readonly shallows: readonly Outline[]
  readonly deeps: readonly Outline[]
  readonly islands: readonly Outline[]
  readonly crags: readonly Outline[]
  surfaceAt(point: Point): Surface
  /** From 0 outside tall grass to 1 well inside it. */
  grassinessAt(point: Point): number
  isInClearing(point: Point): boolean
}

const loops = (traces: readonly Trace[] = []): Outline[] => traces.map(loopThrough)
const trails = (bands: readonly Band[] = [], waver = 0): Outline[] =>
  bands.map(([width, line]) => ribbon(curveThrough(line), width, waver))

/** An outline broken into short straight edges, as rock is. */
function craggy(trace: Trace): Outline {
  const between = chance(trace)
  const corners = spacedAlong(loopThrough(trace), 52)
    .slice(1)
    .map((corner) => plus(corner, [between(-13, 13), between(-13, 13)]))
  return [...corners, ...corners.slice(0, 1)]
}

export function survey(plan: Plan): Land {
  const shapes = {
    clearing: plan.biome.edge === 'woods' ? loopThrough(plan.clearing) : craggy(plan.clearing),
    paths: trails(plan.paths, 0.14),
    tallGrass: loops(plan.tallGrass),
    shallows: loops(plan.shallows),
    deeps: [...loops(plan.pools), ...trails(plan.streams, 0.2)],
    islands: loops(plan.islands),
    crags: (plan.crags ?? []).map(craggy),
  }
  const surfaces = new Grid(plan.size)
  const lay = (surface: Surface, outlines: readonly Outline[]): void =>
    outlines.forEach((outline) => surfaces.fillOutline(outline, SURFACES.indexOf(surface)))

  lay('ground', [shapes.clearing])
  lay('grass', shapes.tallGrass)
  lay('path', shapes.paths)
  lay('patch', loops(plan.patches?.map(({ outline }) => outline)))
  lay('shallows', shapes.shallows)
  lay('deep', shapes.deeps)
  lay('ground', shapes.islands)
  for (const [width, course] of plan.bridges ?? []) {
    const line = curveThrough(course)
    lay('rail', [ribbon(line.slice(2, -2), width + 30)])
    lay('bridge', [ribbon(line, width + 8)])
  }
  for (const drop of [CRAG_HEIGHT / 2, CRAG_HEIGHT]) {
    lay(
      'face',
      shapes.crags.map((top) => shifted(top, [0, drop])),
    )
  }
  lay('crag', shapes.crags)

  const clearing = new Grid(plan.size)
  clearing.fillOutline(shapes.clearing, 1)
  const grass = new Grid(plan.size)
  grass.cells.set(surfaces.cells.map((surface) => Number(SURFACES[surface] === 'grass')))
  grass.soften()
  return {
    ...shapes,
    surfaceAt: (point) => SURFACES[surfaces.at(point)] ?? 'outside',
    grassinessAt: (point) => grass.blendAt(point),
    isInClearing: (point) => clearing.at(point) === 1,
  }
}
