import type { Bridge, Method } from '@shared/contract'
import type { Notice } from '@shared/contracts/desktop'
import { NOTICE_CHANNEL } from '@shared/wire'
import { contextBridge, ipcRenderer } from 'electron'

/** The build writes them in. To import the contract would bring its libraries into this privileged script. */
declare const BRIDGE_METHODS: readonly Method[]

const requests = BRIDGE_METHODS.map((method) => [
  method,
  (request: unknown) => ipcRenderer.invoke(method, request),
])

const onNotice: Bridge['onNotice'] = (listener) => {
  const forward = (_event: unknown, notice: Notice): void => listener(notice)
  ipcRenderer.on(NOTICE_CHANNEL, forward)
  return () => void ipcRenderer.off(NOTICE_CHANNEL, forward)
}

contextBridge.exposeInMainWorld('bridge', { ...Object.fromEntries(requests), onNotice })
