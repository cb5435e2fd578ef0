import { startRun } from '@game/gauntlet/run'
import { viewRun } from '@game/gauntlet/view'
import { builtIn } from '@game/testing/built-in'
import { expect, it } from 'vitest'
import { MAP } from '@renderer/art/trail/ways'
import { layOut } from './map-layout'

/** A stop's button, in the map's units. */
const STOP_WIDTH = 88

it('keeps every stop on the map and clear of the others, and draws every way', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const run = viewRun(startRun({ seed, tier: 1 }, builtIn))
    const { spots, links } = layOut(run)
    const points = spots.map(({ at }) => at)
    const gaps = points.flatMap(([x, y], place) =>
      points.slice(0, place).map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)),
    )
    const margins = points.flatMap(([x, y]) => [x, y, MAP.width - x, MAP.height - y])

    expect(Math.min(...gaps)).toBeGreaterThan(STOP_WIDTH)
    expect(Math.min(...margins)).toBeGreaterThan(STOP_WIDTH / 2)
    expect(links.filter(({ from }) => from)).toHaveLength(
      run.legs.flat().flatMap(({ next }) => next).length,
    )
  }
})
