import { fill, line } from '../../art/scenery/kit/brush'
import { lit, shade, type Daylight } from '../../art/scenery/kit/colour'
import { each, svgDocument } from '../../art/scenery/kit/svg'
import type { Chart } from '../maps/chart'
import { pathOf } from './path-of'

export function groundSvg({ plan, land }: Chart, daylight: Daylight): string {
  const { biome, size } = plan
  const art = lit(
    daylight,
    fill(`M0 0H${size[0]}V${size[1]}H0Z`, biome.beyond),
    fill(pathOf(land.clearing), biome.ground),
    fill(pathOf(...land.tallGrass), biome.undergrowth),
    line(pathOf(...land.paths), 8, shade(biome.path)),
    each(land.paths, (path) => fill(pathOf(path), biome.path)),
  )
  return svgDocument(...size, art)
}
