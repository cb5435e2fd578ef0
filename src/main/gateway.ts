import { refuse } from '@game/result'
import {
  contract,
  METHODS,
  type Method,
  type Reply,
  type RequestOf,
  type ValueOf,
} from '@shared/contract'
import type { IpcMain, IpcMainInvokeEvent } from 'electron'
import { WriteError } from './saves/store-file'

export type Handlers = {
  readonly [M in Method]: (request: RequestOf<M>) => Reply<ValueOf<M>> | Promise<Reply<ValueOf<M>>>
}

export type HandlersOf<Part> = Pick<Handlers, keyof Part & Method>

/** The one way in from the renderer: checks the sender, parses the request, and never throws. */
export function openGateway(
  ipc: Pick<IpcMain, 'handle'>,
  handlers: Handlers,
  isTrusted: (event: IpcMainInvokeEvent) => boolean,
): void {
  for (const method of METHODS) {
    ipc.handle(method, (event, request: unknown) =>
      isTrusted(event) ? answer(handlers, method, request) : refuse({ code: 'bad-request' }),
    )
  }
}

async function answer<M extends Method>(
  handlers: Handlers,
  method: M,
  request: unknown,
): Promise<Reply<ValueOf<M>>> {
  const parsed = contract[method].request.safeParse(request)
  if (!parsed.success) return refuse({ code: 'bad-request' })
  try {
    return await handlers[method](parsed.data as RequestOf<M>)
  } catch (error) {
    if (error instanceof WriteError) return refuse({ code: 'save-failed', cause: error.message })
    console.error(`${method} failed:`, error)
    return refuse({ code: 'unexpected', cause: String(error) })
  }
}
