import { arch } from '@renderer/ui/motion/easing'
import { chance } from '@renderer/art/scenery/kit/scatter'
import { MOTES, SMOKE, wavelet } from '../art/motes'
import { PROPS } from '../art/props'
import { boxAt, contains, overlaps, plus, type Point } from '../geometry'
import type { Chart } from '../charts/chart'
import { lattice } from '../charts/furnish'
import { fraction, show, type Frame } from './frame'

/** Motes fill a tile of this size, which repeats across the map. */
const TILE: Point = [1900, 1100]
const between = chance('motes')
const SEEDS = Array.from(
  { length: 120 },
  () => [between(0, 1), between(0, 1), between(0.6, 1.2)] as const,
)

const openWaters = new WeakMap<Chart, Point[]>()

/** Spots of deep water with nothing in front of them. */
function openWater(chart: Chart): Point[] {
  const isOpen = (at: Point): boolean =>
    [-26, 26].every((x) =>
      [-22, 10].every((y) => chart.land.surfaceAt(plus(at, [x, y])) === 'deep'),
    ) && chart.fixtures.every(({ box }) => !overlaps(box, boxAt(at, [-10, -5, 10, 5])))
  const spots = openWaters.get(chart) ?? lattice(chart.plan.size, 90, 56).filter(isOpen)
  openWaters.set(chart, spots)
  return spots
}

export function paintWater(frame: Frame): void {
  const { chart } = frame.outing
  const { view } = frame.camera
  const drawing = wavelet(chart.plan.biome.water.foam)
  openWater(chart).forEach((at, index) => {
    if (!contains(view, at)) return
    const share = fraction(frame.seconds * 0.3 + index * 0.382)
    const opacity = arch(share) * (frame.daylight === 'day' ? 0.9 : 0.5)
    show(frame, drawing, plus(at, [share * 16 - 8, 0]), { opacity })
  })
}

/** Smoke, and whatever the biome has in its air. Nothing here keeps state: it all follows the clock. */
export function paintAir(frame: Frame): void {
  if (frame.reducedMotion) return
  const { seconds, daylight } = frame
  const { view } = frame.camera
  const { fixtures, plan } = frame.outing.chart
  for (const { prop, at, box } of fixtures) {
    const { smoke } = PROPS[prop]
    if (!smoke || !overlaps(box, view)) continue
    for (let puff = 0; puff < 3; puff++) {
      const share = fraction(seconds * 0.25 + puff / 3 + at[0] / 97)
      const opacity = arch(share) * (daylight === 'day' ? 0.8 : 0.35)
      show(frame, SMOKE, plus(plus(at, smoke), [share ** 2 * 36, -share * 80]), {
        size: 0.4 + share * 0.7,
        opacity,
      })
    }
  }
  for (const kind of plan.biome.air[daylight]) {
    const { drawing, count, drift, sway, pose } = MOTES[kind]
    SEEDS.slice(0, count).forEach((seed, index) => {
      const time = seconds * seed[2] + index * 1.7
      const along = (axis: 0 | 1): number => {
        const travelled = drift[axis] * time + Math.sin(time * (0.9 + axis * 0.4)) * sway
        return (
          view[axis] +
          fraction(seed[axis] + (travelled - view[axis]) / TILE[axis]) * TILE[axis] -
          40
        )
      }
      const at: Point = [along(0), along(1)]
      if (at[0] < view[2] + 40 && at[1] < view[3] + 40)
        show(frame, drawing, at, pose(time, seed[2]))
    })
  }
}
