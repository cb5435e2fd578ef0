import { curveThrough, loopThrough, ribbon, shifted, type Point, type Trace } from '../geometry'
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
  'shallows',
  'deep',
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
  isInClearing(point: Point): boolean
}

const loops = (traces: readonly Trace[] = []): Outline[] => traces.map(loopThrough)
const bands = (list: readonly Band[] = [], waver = 0): Outline[] =>
  list.map(([width, line]) => ribbon(curveThrough(line), width, waver))

export function survey(plan: Plan): Land {
  const shapes = {
    clearing: loopThrough(plan.clearing),
    paths: bands(plan.paths, 0.14),
    tallGrass: loops(plan.tallGrass),
    shallows: loops(plan.shallows),
    deeps: [...loops(plan.pools), ...bands(plan.streams, 0.2)],
    islands: loops(plan.islands),
    crags: loops(plan.crags),
  }
  const surfaces = new Grid(plan.size)
  const lay = (surface: Surface, outlines: readonly Outline[]): void =>
    outlines.forEach((outline) => surfaces.fillOutline(outline, SURFACES.indexOf(surface)))

  lay('ground', [shapes.clearing])
  lay('grass', shapes.tallGrass)
  lay('path', [...shapes.paths, ...loops(plan.patches?.map(({ outline }) => outline))])
  lay('shallows', shapes.shallows)
  lay('deep', shapes.deeps)
  lay('ground', shapes.islands)
  lay('bridge', bands(plan.bridges))
  for (const drop of [CRAG_HEIGHT / 2, CRAG_HEIGHT]) {
    lay(
      'face',
      shapes.crags.map((top) => shifted(top, [0, drop])),
    )
  }
  lay('crag', shapes.crags)

  const clearing = new Grid(plan.size)
  clearing.fillOutline(shapes.clearing, 1)
  return {
    ...shapes,
    surfaceAt: (point) => SURFACES[surfaces.at(point)] ?? 'outside',
    isInClearing: (point) => clearing.at(point) === 1,
  }
}
