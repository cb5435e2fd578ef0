import type { Daylight } from '@shared/settings'
import type { Point } from './geometry'
import { chartOf, type Chart } from './charts/chart'
import { MapPainter } from './painting/map-painter'
import type { MapId, WorldProps } from './types'
import { Outing } from './walking/outing'

/** A map's bitmaps wait this long for the player to come back to it. */
const KEPT_MS = 3 * 60_000

/** Holds one map and its bitmaps for longer than any component lives. */
class MapCache {
  private map?: { key: string; chart: Chart }
  private painter?: MapPainter
  private closing?: ReturnType<typeof setTimeout>

  constructor(private readonly keptMs: number) {}

  chartFor(...design: Parameters<typeof chartOf>): Chart {
    const key = JSON.stringify(design)
    if (this.map?.key !== key) this.map = { key, chart: chartOf(...design) }
    return this.map.chart
  }

  painterFor(chart: Chart, daylight: Daylight, size: Point): MapPainter {
    clearTimeout(this.closing)
    const { painter } = this
    if (painter?.chart === chart && painter.daylight === daylight && painter.adapt(size))
      return painter
    painter?.close()
    return (this.painter = new MapPainter(chart, daylight, size))
  }

  leave(): void {
    clearTimeout(this.closing)
    this.closing = setTimeout(() => {
      this.painter?.close()
      this.painter = undefined
    }, this.keptMs)
  }
}

/** The village has a cache to itself, so that a trip there and back paints nothing twice. */
const CACHES = {
  habitat: new MapCache(KEPT_MS),
  village: new MapCache(KEPT_MS),
  ranch: new MapCache(0),
}

export const cacheFor = (place: MapId): MapCache =>
  CACHES[place === 'village' || place === 'ranch' ? place : 'habitat']

const latest = new Map<'ranch' | 'abroad', { trainerName: string; outing: Outing }>()

/** The same outing as last time, if it is the same trainer in the same place. */
export function outingFor({
  trainerName,
  place,
  decorations,
}: Pick<WorldProps, 'trainerName' | 'place' | 'decorations'>): Outing {
  // Looking in at the ranch does not move the trainer.
  const where = place === 'ranch' ? place : 'abroad'
  const chart = cacheFor(place).chartFor(place, place === 'ranch' ? decorations : [])
  const last = latest.get(where)
  if (last?.trainerName === trainerName && last.outing.chart === chart) return last.outing
  const outing = new Outing(chart)
  latest.set(where, { trainerName, outing })
  return outing
}
