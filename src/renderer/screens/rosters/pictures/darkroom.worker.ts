import { Negative } from './darkroom'
import type { Order } from './treatment'

let last: ReturnType<typeof Negative.of> | undefined

async function fulfil({ photo, treatment }: Order): Promise<void> {
  if (photo) last = Negative.of(photo)
  const negative = await last
  postMessage(negative?.ok ? await negative.value.develop(treatment) : negative)
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  // A rejection alone would not reach the page's `onerror`.
  fulfil(data).catch(reportError)
})
