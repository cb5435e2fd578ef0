import { inspectRoster } from '@shared/roster-files/read-roster'

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof inspectRoster>>) =>
  postMessage(inspectRoster(...data)),
)
