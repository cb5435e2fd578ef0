import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import type { Field, Painter, PainterOptions } from './painter'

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
