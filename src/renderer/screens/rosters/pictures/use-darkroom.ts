import { refuse } from '@game/lib/result'
import type { Reply } from '@shared/contract'
import { onScopeDispose } from 'vue'
import type { Developed, Treatment } from './treatment'

/** Makes pictures from photos on a thread of its own, which takes its memory along when it ends. */
export function useDarkroom() {
  let worker: Worker | undefined
  let lastPhoto: Blob | undefined
  let abandon: (() => void) | undefined

  /** One at a time. Undefined if the darkroom is closed meanwhile. */
  function develop(photo: Blob, treatment: Treatment): Promise<Reply<Developed> | undefined> {
    const thread = (worker ??= new Worker(new URL('./darkroom.worker.ts', import.meta.url), {
      type: 'module',
    }))
    return new Promise((resolve) => {
      abandon = () => resolve(undefined)
      thread.onmessage = ({ data }: MessageEvent<Reply<Developed>>) => resolve(data)
      thread.onerror = (event) => {
        event.preventDefault()
        resolve(refuse({ code: 'unexpected', cause: event.message }))
      }
      thread.postMessage({ photo: photo === lastPhoto ? undefined : photo, treatment })
      lastPhoto = photo
    })
  }

  function close(): void {
    worker?.terminate()
    abandon?.()
    worker = lastPhoto = abandon = undefined
  }

  onScopeDispose(close)
  return { develop, close }
}
