import { fill, line } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval, twinkle } from '@renderer/art/scenery/kit/shapes'
import { each } from '@renderer/art/scenery/kit/svg'
import { plus, shifted, type Point } from '../../geometry'
import type { Chart } from '../../charts/chart'
import { lattice } from '../../charts/furnish'
import { HORIZON, type Surface } from '../../charts/land'
import { marksAt } from './path-of'

export const tuftAt = (x: number, y: number): string =>
  `M${x - 9} ${y}q-1-6-5-10q7 2 9 7q0-9 4-14q3 6 3 14q3-5 9-7q-4 4-4 10Z`

/** Broad drifts of lighter and darker ground. */
export function mottling({ plan }: Chart): string {
  const { ground } = plan.biome
  const spots = lattice(plan.size, 330, 150).filter(([, y]) => y > HORIZON + 90)
  const drift = (x: number, y: number, index: number): string => {
    const reach = 0.7 + (index % 4) * 0.2
    const curve = [
      [50, -22, 110, -16],
      [50, -18, 110, -2],
      [60, 0, 90, 20],
      [-40, 18, -100, 14],
      [-60, 18, -120, 4],
      [-60, 0, -90, -20],
    ]
    return `M${x - 160} ${y}${each(curve, (numbers) => `q${numbers.map((value) => Math.round(value * reach)).join(' ')}`)}Z`
  }
  return each([tint(ground, 0.45), shade(ground, 0.25)], (tone, kind) =>
    fill(
      marksAt(
        spots.filter((_, index) => index % 2 === kind),
        drift,
      ),
      tone,
    ),
  )
}

function tufts(spots: Point[], ground: string): string {
  return each([shade(ground, 0.9), tint(ground, 1.1), shade(ground, 0.6)], (tone, kind) =>
    fill(
      marksAt(
        spots.filter((_, index) => index % 3 === kind),
        tuftAt,
      ),
      tone,
    ),
  )
}

function blooms(spots: Point[], colours: readonly string[]): string {
  const posy: Point[] = [
    [-22, 2],
    [-6, -10],
    [3, 9],
    [20, -3],
  ]
  return each(colours, (colour, kind) => {
    const heads = spots
      .filter((_, index) => index % colours.length === kind)
      .flatMap((spot, index) => shifted(posy.slice(index % 3), spot))
    const petals = marksAt(heads, (x, y) => `M${x} ${y - 3}h.1m3 2h.1m-1 4h.1m-4 0h.1m-1.6-4h.1`)
    return (
      line(petals, 4.4, colour) +
      line(
        marksAt(heads, (x, y) => `M${x} ${y}h.1`),
        3.4,
        PAINT.orange,
      )
    )
  })
}

function stones(spots: Point[], ground: string): string {
  const pebbles = (lift: number): string =>
    marksAt(
      spots,
      (x, y, index) =>
        oval(x, y - lift, 4 + (index % 4), 3 + (index % 2)) +
        (index % 3 ? '' : oval(x + 13, y + 4 - lift, 3, 2)),
    )
  return fill(pebbles(0), shade(ground, 1.1)) + fill(pebbles(2), tint(ground, 0.9))
}

const cracks = (spots: Point[], colour: string): string =>
  line(
    marksAt(
      spots,
      (x, y, index) =>
        `M${x} ${y}${index % 2 ? 'l16-5l10 7l18-3m-18 3l-3 9' : 'l12 6l16-4l9 7m-9-7l5-8'}`,
    ),
    2.4,
    colour,
  )

/** The small marks that make flat colour read as turf, grit or snow. */
export function litter({ plan, land }: Chart): string {
  const { ground, path, water } = plan.biome
  const spotsOn = (surface: Surface, gap: number): Point[] =>
    lattice(plan.size, gap, gap * 0.7).filter((at) =>
      [-24, 0, 40].every((x) =>
        [-14, 12].every((y) => land.surfaceAt(plus(at, [x, y])) === surface),
      ),
    )
  const open = (gap: number): Point[] => spotsOn('ground', gap)
  const kinds = {
    flowers: () =>
      tufts(open(84), ground) +
      blooms(open(190), [PAINT.white, PAINT.yellow, PAINT.white, PAINT.blossom]),
    moss: () => tufts(open(76), ground) + blooms(open(260), ['#d9c2ff', '#b8f5dc']),
    grit: () =>
      stones(open(104), ground) +
      cracks(open(210), water.glows ? luminous(water.shallow) : shade(ground)),
    drifts: () =>
      line(
        marksAt(open(130), (x, y) => `M${x - 20} ${y}q18-12 38-2q8-4 16 1`),
        3,
        shade(ground, 0.7),
      ) +
      fill(
        marksAt(open(170), (x, y) => twinkle(x, y, 6)),
        luminous(PAINT.white),
      ),
  }
  return (
    kinds[plan.biome.litter]() +
    stones(spotsOn('path', 58), path) +
    stones(spotsOn('crag', 80), plan.biome.ground)
  )
}
