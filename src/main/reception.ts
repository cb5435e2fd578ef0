import { once } from '@game/lib/once'
import type { Method } from '@shared/contract'
import type { IpcMain, IpcMainInvokeEvent } from 'electron'

export type Ipc = Pick<IpcMain, 'handle'>
type Listener = Parameters<Ipc['handle']>[1]

/** Long enough for the title screen to be painted. */
const QUIET_START_MS = 300

interface Services {
  /** Loads them, and gives each method its listener. */
  readonly start: (ipc: Ipc) => Promise<void>
  /** The reply to a first `startUp`, if it can be given without them. */
  readonly greet?: (event: IpcMainInvokeEvent) => object | undefined
}

/** Takes the page's requests from the first moment, and holds them until the services have started. */
export function openReception(
  ipc: Ipc,
  methods: readonly Method[],
  { start, greet }: Services,
): void {
  const listeners = new Map<string, Listener>()
  const started = once(() =>
    start({ handle: (method, listener) => listeners.set(method, listener) }),
  )
  let canGreet = true

  for (const method of methods) {
    ipc.handle(method, async (event, request: unknown) => {
      const greeting = canGreet && method === 'startUp' && greet?.(event)
      canGreet = false
      if (greeting) {
        setTimeout(started, QUIET_START_MS)
        return greeting
      }
      await started()
      return listeners.get(method)?.(event, request)
    })
  }
  if (!greet) void started()
}
