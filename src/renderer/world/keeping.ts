import type { Daylight } from '@shared/settings'
import type { Point } from './geometry'
import { chartOf, type Chart } from './maps/chart'
import { Stage } from './painting/stage'
import type { MapId, WorldProps } from './types'
import { Outing } from './walking/outing'

/** A map's bitmaps wait this long for the player to come back to it. */
const KEPT_MS = 3 * 60_000

/** Holds one map and its bitmaps for longer than any component lives. */
class Shelf {
  private map?: { key: string; chart: Chart }
  private stage?: Stage
  private closing?: ReturnType<typeof setTimeout>

  constructor(private readonly keptMs: number) {}

  chartFor(...design: Parameters<typeof chartOf>): Chart {
    const key = JSON.stringify(design)
    if (this.map?.key !== key) this.map = { key, chart: chartOf(...design) }
    return this.map.chart
  }

  stageFor(chart: Chart, daylight: Daylight, size: Point): Stage {
    clearTimeout(this.closing)
    const { stage } = this
    if (stage?.chart === chart && stage.daylight === daylight && stage.adapt(size)) return stage
    stage?.close()
    return (this.stage = new Stage(chart, daylight, size))
  }

  leave(): void {
    clearTimeout(this.closing)
    this.closing = setTimeout(() => {
      this.stage?.close()
      this.stage = undefined
    }, this.keptMs)
  }
}

/** The village has a shelf to itself, so that a trip there and back paints nothing twice. */
const SHELVES = { habitat: new Shelf(KEPT_MS), village: new Shelf(KEPT_MS), ranch: new Shelf(0) }

export const shelfFor = (place: MapId): Shelf =>
  SHELVES[place === 'village' || place === 'ranch' ? place : 'habitat']

const latest = new Map<'ranch' | 'abroad', { trainerName: string; outing: Outing }>()

/** The same outing as last time, if it is the same trainer in the same place. */
export function outingFor({
  trainerName,
  place,
  decorations,
}: Pick<WorldProps, 'trainerName' | 'place' | 'decorations'>): Outing {
  // Looking in at the ranch does not move the trainer.
  const where = place === 'ranch' ? place : 'abroad'
  const chart = shelfFor(place).chartFor(place, place === 'ranch' ? decorations : [])
  const last = latest.get(where)
  if (last?.trainerName === trainerName && last.outing.chart === chart) return last.outing
  const outing = new Outing(chart)
  latest.set(where, { trainerName, outing })
  return outing
}
