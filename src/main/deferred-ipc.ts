import type { IpcMain } from 'electron'

export type Ipc = Pick<IpcMain, 'handle'>
type Listener = Parameters<Ipc['handle']>[1]

/** Listens on the channels at once, and holds their requests until `load` has given them handlers. */
export function deferIpc(
  ipc: Ipc,
  channels: readonly string[],
  load: (ipc: Ipc) => Promise<void>,
): void {
  const listeners = new Map<string, Listener>()
  const loading = load({ handle: (channel, listener) => listeners.set(channel, listener) })
  for (const channel of channels) {
    ipc.handle(channel, async (event, request: unknown) => {
      await loading
      return listeners.get(channel)?.(event, request)
    })
  }
}
