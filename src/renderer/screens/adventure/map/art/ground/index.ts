import { inked, line } from '@renderer/art/scenery/kit/brush'
import type { Daylight } from '@renderer/art/scenery/kit/colour'
import { each, svgDocument } from '@renderer/art/scenery/kit/svg'
import { shifted } from '../../geometry'
import type { Chart } from '../../charts/chart'
import { pathOf } from './path-of'
import { distance } from './distance'
import { litter, mottling } from './litter'
import { crags, floor } from './relief'
import { bridge, patch, paths } from './ways'
import { waters } from './waters'

/** All of a map that lies flat, and the view beyond it. */
export function groundSvg(chart: Chart, daylight: Daylight): string {
  const { plan, land } = chart
  const { biome, size } = plan
  const undergrowth = pathOf(...land.tallGrass.map((outline) => shifted(outline, [0, -12])))
  return svgDocument(
    ...size,
    distance(biome, size, daylight),
    biome.light(
      daylight,
      floor(chart, mottling(chart)),
      line(undergrowth, 44, biome.undergrowth, 0.35),
      inked(undergrowth, biome.undergrowth, 14, biome.undergrowth),
      paths(chart),
      each(plan.patches ?? [], patch),
      waters(chart),
      crags(chart),
      litter(chart),
      each(plan.bridges ?? [], bridge),
    ),
  )
}
