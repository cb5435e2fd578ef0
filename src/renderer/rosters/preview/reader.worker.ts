import { inspectRoster } from '@shared/csv/read-roster'

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof inspectRoster>>) =>
  postMessage(inspectRoster(...data)),
)
