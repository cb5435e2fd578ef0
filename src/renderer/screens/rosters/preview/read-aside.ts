import { refuse } from '@game/lib/result'
import type { Reply } from '@shared/contract'
import type { Reading, ReadOptions } from '@shared/roster-files/reading'

/** Runs the reader on a thread of its own, which ends with the reading and takes its memory along. */
export function readAside(bytes: Uint8Array, options: ReadOptions): Promise<Reply<Reading>> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Reply<Reading>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply<Reading>>) => resolve(data)
    worker.onerror = ({ message }) => resolve(refuse({ code: 'unexpected', cause: message }))
    worker.postMessage([bytes, options])
  }).finally(() => worker.terminate())
}
