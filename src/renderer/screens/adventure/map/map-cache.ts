import type { Daylight } from '@shared/settings'
import type { Point } from './geometry'
import { chartOf, type Chart } from './charts/chart'
import { MapPainter } from './painting/map-painter'
import type { MapId, Milestone, WorldProps } from './types'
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

type Progress = Pick<WorldProps, 'place' | 'decorations' | 'voices' | 'ended'>

/** Only those that show in this place, so that no other has it painted again. */
function milestonesOf({ place, decorations, voices = [], ended }: Progress): readonly Milestone[] {
  if (place === 'ranch') return decorations
  if (place !== 'village') return []
  return ended ? [...voices, 'ending'] : voices
}

/** The same outing as last time, if it is the same trainer in the same place. */
export function outingFor(props: Progress & Pick<WorldProps, 'trainerName'>): Outing {
  const { trainerName, place } = props
  // Looking in at the ranch does not move the trainer.
  const where = place === 'ranch' ? place : 'abroad'
  const chart = cacheFor(place).chartFor(place, milestonesOf(props))
  const last = latest.get(where)
  const kept =
    last?.trainerName === trainerName && last.outing.chart.plan === chart.plan
      ? last.outing
      : undefined
  if (kept?.chart === chart) return kept
  // A place that changes round the trainer leaves the trainer standing there.
  const outing = new Outing(chart, kept?.trainer?.at)
  latest.set(where, { trainerName, outing })
  return outing
}
