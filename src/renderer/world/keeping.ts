import type { Daylight } from '@shared/settings'
import type { Point } from './geometry'
import { chartOf } from './maps/chart'
import { Stage } from './painting/stage'
import type { WorldProps } from './types'
import { Outing } from './walking/outing'

/** A map's bitmaps wait this long for the player to come back from another screen. */
const KEPT_MS = 3 * 60_000

/** Holds one outing and its stage for longer than any component lives. */
class Keeping {
  private visit?: { key: string; outing: Outing }
  private stage?: Stage
  private closing?: ReturnType<typeof setTimeout>

  constructor(private readonly keptMs: number) {}

  /** The same outing as last time, if it is the same trainer in the same place. */
  outingFor({
    trainerName,
    place,
    decorations,
  }: Pick<WorldProps, 'trainerName' | 'place' | 'decorations'>): Outing {
    const shown = place === 'ranch' ? decorations : []
    const key = JSON.stringify([trainerName, place, shown])
    if (this.visit?.key !== key) this.visit = { key, outing: new Outing(chartOf(place, shown)) }
    return this.visit.outing
  }

  stageFor(outing: Outing, daylight: Daylight, size: Point): Stage {
    clearTimeout(this.closing)
    const { stage } = this
    if (stage?.outing === outing && stage.daylight === daylight && stage.adapt(size)) return stage
    stage?.close()
    return (this.stage = new Stage(outing, daylight, size))
  }

  leave(): void {
    this.visit?.outing.halt()
    clearTimeout(this.closing)
    this.closing = setTimeout(() => {
      this.stage?.close()
      this.stage = undefined
    }, this.keptMs)
  }
}

const abroad = new Keeping(KEPT_MS)
/** The ranch is seen from the village, which it must not put out of mind. */
const ranch = new Keeping(0)

export const keepingFor = (place: WorldProps['place']): Keeping =>
  place === 'ranch' ? ranch : abroad
