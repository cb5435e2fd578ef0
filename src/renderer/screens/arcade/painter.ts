import type { Frame } from '@game/arcade/loop'
import type { Daylight } from '@shared/settings'

export type { Frame }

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
