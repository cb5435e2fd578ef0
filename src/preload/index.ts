import type { Bridge } from '@shared/contract'
import type { Notice } from '@shared/contracts/desktop'
import { METHODS_FLAG, NOTICE_CHANNEL } from '@shared/wire'
import { contextBridge, ipcRenderer } from 'electron'

const flag = process.argv.findLast((argument) => argument.startsWith(METHODS_FLAG))
const methods = flag?.slice(METHODS_FLAG.length).split(',') ?? []

const requests = methods.map((method) => [
  method,
  (request: unknown) => ipcRenderer.invoke(method, request),
])

const onNotice: Bridge['onNotice'] = (listener) => {
  const forward = (_event: unknown, notice: Notice): void => listener(notice)
  ipcRenderer.on(NOTICE_CHANNEL, forward)
  return () => void ipcRenderer.off(NOTICE_CHANNEL, forward)
}

contextBridge.exposeInMainWorld('bridge', { ...Object.fromEntries(requests), onNotice })
