import { STEPS_PER_SECOND } from '@game/arcade/frogger/board'
import { setTimeout as sleep } from 'node:timers/promises'
import { figure } from './support/figures'
import { whileReplaying } from './support/frogger-replay'
import { memoryMiB } from './support/processes'

const MINUTES = 10
/** Caches fill and code is compiled in the first minutes. */
const WARM_UP_MINUTES = 2
/** What two readings of an app that does not grow can differ by. */
const NOISE_MIB = { heap: 1, app: 10 }

const isEnough = (_state, steps) => steps > (WARM_UP_MINUTES + MINUTES) * 60 * STEPS_PER_SECOND

export default () =>
  whileReplaying({ difficulty: 'easy', isEnough }, async function* (game) {
    const inspector = await game.page.context().newCDPSession(game.page)
    async function readAfter(minutes) {
      await sleep(minutes * 60_000)
      await inspector.send('HeapProfiler.collectGarbage')
      const { usedSize } = await inspector.send('Runtime.getHeapUsage')
      return { heap: usedSize / 2 ** 20, app: memoryMiB(game.process.pid) }
    }

    const before = await readAfter(WARM_UP_MINUTES)
    const after = await readAfter(MINUTES)
    const isPlaying =
      (await game.button('Replay 1×').isVisible()) && !(await game.button('Resume').isVisible())
    if (!isPlaying) throw new Error('The replay stopped before the last reading.')

    yield figure('Frogger: memory of all processes', before.app, 'MiB')
    for (const [part, name] of [
      ['app', 'all processes'],
      ['heap', 'the page’s heap'],
    ]) {
      const growth = after[part] - before[part]
      yield figure(`Frogger: growth of ${name} in ${MINUTES} minutes`, growth, 'MiB', {
        most: NOISE_MIB[part],
      })
    }
  })
