import { refuse } from '@game/lib/result'
import {
  contract,
  METHODS,
  type Method,
  type Reply,
  type RequestOf,
  type ValueOf,
} from '@shared/contract'
import type { IpcMain, IpcMainInvokeEvent } from 'electron'
import { log } from './desktop/log'
import { WriteError } from './storage/disk'

export type Handlers = {
  readonly [M in Method]: (request: RequestOf<M>) => Reply<ValueOf<M>> | Promise<Reply<ValueOf<M>>>
}

export type HandlersOf<Part> = Pick<Handlers, keyof Part & Method>

/** The page at the other end. */
interface Caller {
  readonly isTrusted: (event: IpcMainInvokeEvent) => boolean
  /** Told of each of its requests. */
  readonly heard: () => void
}

/** The one way in from the renderer: checks the sender, parses the request, and never throws. */
export function openGateway(
  ipc: Pick<IpcMain, 'handle'>,
  handlers: Handlers,
  caller: Caller,
): void {
  for (const method of METHODS) {
    ipc.handle(method, (event, request: unknown) => {
      if (!caller.isTrusted(event)) return refuse({ code: 'bad-request' })
      caller.heard()
      return answer(handlers, method, request)
    })
  }
}

async function answer<M extends Method>(
  handlers: Handlers,
  method: M,
  request: unknown,
): Promise<Reply<ValueOf<M>>> {
  try {
    const parsed = contract[method].request.safeParse(request)
    if (!parsed.success) return refuse({ code: 'bad-request' })
    return await handlers[method](parsed.data as RequestOf<M>)
  } catch (error) {
    log.error(`${method} failed:`, error)
    if (error instanceof WriteError) return refuse({ code: 'save-failed', cause: error.message })
    return refuse({ code: 'unexpected', cause: String(error) })
  }
}
