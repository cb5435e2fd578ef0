import { refuse } from '@game/lib/result'
import {
  contract,
  METHODS,
  type Method,
  type Reply,
  type RequestOf,
  type ValueOf,
} from '@shared/contract'
import { ipcMain } from 'electron'
import type { GameWindow } from './desktop/game-window'
import { log } from './desktop/log'
import { causeOf, WriteError } from './storage/disk'
import { OvertakenError } from './storage/twin-files'

export type Handlers = {
  readonly [M in Method]: (request: RequestOf<M>) => Reply<ValueOf<M>> | Promise<Reply<ValueOf<M>>>
}

export type HandlersOf<Part> = Pick<Handlers, keyof Part & Method>

/** The one way in from the page: checks the sender, parses the request, and never throws. */
export function answerRequests(
  window: GameWindow,
  handlers: Handlers,
  onRequest: () => void,
): void {
  for (const method of METHODS) {
    ipcMain.handle(method, (event, request: unknown) => {
      if (!window.isSenderOf(event)) return refuse({ code: 'bad-request' })
      window.pageIsAlive()
      onRequest()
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
    log.error(`${method} failed:`, error instanceof WriteError ? (error.cause ?? error) : error)
    if (error instanceof OvertakenError) return refuse({ code: 'save-overtaken' })
    if (error instanceof WriteError) return refuse({ code: 'save-failed', cause: error.message })
    if (Object(error).syscall) return refuse({ code: 'folder-unavailable', cause: causeOf(error) })
    return refuse({ code: 'unexpected', cause: String(error) })
  }
}
