import { fill, inked, line } from '@renderer/art/scenery/kit/brush'
import { luminous, mix, shade } from '@renderer/art/scenery/kit/colour'
import { clipped, each, layers } from '@renderer/art/scenery/kit/svg'
import { curveThrough, loopThrough, plus, ribbon, shifted } from '../../geometry'
import type { Chart } from '../../charts/chart'
import { lattice } from '../../charts/furnish'
import type { Outline, Surface } from '../../charts/land'
import { marksAt, pathOf } from './path-of'

/** Shapes are laid in coats, each over all of them, so that waters that meet become one. */
function coat(outlines: readonly Outline[], colour: string, spread: number): string {
  return each(outlines, (outline) => inked(pathOf(outline), colour, spread, colour))
}

/** Lakes, streams and lava, from the banks inwards. */
export function waters({ plan, land }: Chart): string {
  const { water, ground } = plan.biome
  const wet = [...land.shallows, ...land.deeps]
  const shining = (colour: string): string => (water.glows ? luminous(colour) : colour)
  const between = mix(water.shallow, water.deep, 0.55)
  const pools = (plan.pools ?? []).map((pool) => pathOf(loopThrough(pool)))
  const streaks = (surface: Surface, colour: string): string => {
    const spots = lattice(plan.size, 120, 64).filter((at) =>
      [-20, 50].every((x) => [-16, 16].every((y) => land.surfaceAt(plus(at, [x, y])) === surface)),
    )
    return line(
      marksAt(spots, (x, y, index) => `M${x} ${y}h${16 + (index % 3) * 12}`),
      5,
      shining(colour),
    )
  }
  return layers(
    water.glows
      ? each([130, 84], (spread) => line(pathOf(...wet), spread, shining(water.deep), 0.16))
      : '',
    coat(wet, shade(water.bank, 0.6), 50),
    coat(wet, water.bank, 44),
    coat(
      wet.map((outline) => shifted(outline, [0, -5])),
      shade(water.bank, 1.7),
      16,
    ),
    coat(wet, shining(water.foam), 13),
    coat(wet, shining(water.shallow), 5),
    each(land.deeps, (outline) => fill(pathOf(outline), shining(between))),
    each(pools, (pool) => clipped(pool, inked(pool, shining(water.deep), 56, shining(between)))),
    each(plan.streams ?? [], ([width, course]) =>
      fill(pathOf(ribbon(curveThrough(course), width * 0.5, 0.4)), shining(water.deep)),
    ),
    streaks('deep', between),
    streaks('shallows', mix(water.shallow, water.foam, 0.5)),
    coat(land.islands, shining(water.shallow), 70),
    coat(land.islands, shining(water.foam), 34),
    coat(
      land.islands.map((outline) => shifted(outline, [0, 4])),
      shade(water.bank, 1.4),
      22,
    ),
    coat(land.islands, water.bank, 22),
    each(land.islands, (outline) => inked(pathOf(outline), ground, 26, water.bank)),
  )
}
