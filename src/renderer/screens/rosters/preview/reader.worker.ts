import { inspectRoster } from '@shared/roster-files/read-roster'

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof inspectRoster>>) => {
  // A rejection alone would not reach the page's `onerror`.
  inspectRoster(...data).then((reading) => postMessage(reading), reportError)
})
