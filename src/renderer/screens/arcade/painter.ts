import type { Frame } from '@game/arcade/loop'
import type { Daylight } from '@shared/settings'
import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'

export interface PainterOptions {
  readonly daylight: Daylight
  /** No shake, particles or idle motion: only what the rules move. */
  readonly reducedMotion: boolean
  /** Canvas pixels to one unit of the field, for caching sprites at the size they are drawn. */
  readonly pixelsPerUnit: number
}

export interface Painter<State, Event> {
  /** Starts the effect for something that happened at `seconds` on the run's clock. */
  react(event: Event, seconds: number): void
  /** Covers the whole canvas. The context has no transform: one unit is `pixelsPerUnit` pixels. */
  paint(context: CanvasRenderingContext2D, frame: Frame<State>): void
  /** Forgets its effects, for another run. */
  reset(): void
  /** Frees its bitmaps. It can't paint afterwards. */
  close(): void
}

/** How a real-time game is drawn. */
export interface Field<State, Event> {
  /** In units. */
  readonly width: number
  readonly height: number
  createPainter(options: PainterOptions): Promise<Painter<State, Event>>
}

/** Owns one painter at a time, so that its bitmaps serve the next run too and are freed in the end. */
export class PainterKeeper {
  private kept?: { field: unknown; look: string; painter: Painter<unknown, unknown> }
  private latestRequest = 0

  /** Undefined if a later request overtakes it. The painter before works until this one is given. */
  async painterFor<State, Event>(
    field: Field<State, Event>,
    options: PainterOptions,
  ): Promise<Painter<State, Event> | undefined> {
    const request = ++this.latestRequest
    const look = JSON.stringify(options)
    if (this.kept?.field === field && this.kept.look === look) {
      this.kept.painter.reset()
      return this.kept.painter
    }
    const painter = await field.createPainter(options)
    if (request !== this.latestRequest) {
      painter.close()
      return undefined
    }
    this.kept?.painter.close()
    this.kept = { field, look, painter }
    return painter
  }

  close(): void {
    this.latestRequest++
    this.kept?.painter.close()
    this.kept = undefined
  }
}

const KEEPER: InjectionKey<PainterKeeper> = Symbol('painter keeper')

/** The outermost component that calls this shares its keeper with those inside, while it lives. */
export function usePainterKeeper(): PainterKeeper {
  const shared = inject(KEEPER, undefined)
  if (shared) return shared
  const keeper = new PainterKeeper()
  provide(KEEPER, keeper)
  onScopeDispose(() => keeper.close())
  return keeper
}
