import { rmSync } from 'node:fs'
import path from 'node:path'
import { figure, median } from './support/figures'
import { BLANK, GAME, scratchUserData, startUnwatched } from './support/unwatched'
import { veteran } from './support/veteran'

const ROUNDS = 21
/** The title screen is up well before this, and nothing attaches sooner. */
const UNWATCHED_MS = 1500

async function launchMs(entry, userData) {
  await using app = await startUnwatched(entry, userData, UNWATCHED_MS)
  return await app.launchMs()
}

export default async function* () {
  await using trainer = await veteran()
  using blankData = scratchUserData()
  const runs = { blank: [], game: [], uncached: [] }
  for (let round = 0; round < ROUNDS; round++) {
    runs.blank.push(await launchMs(BLANK, blankData.path))
    runs.game.push(await launchMs(GAME, trainer.userData))
    rmSync(path.join(trainer.userData, 'title-cache.json'))
    runs.uncached.push(await launchMs(GAME, trainer.userData))
  }

  const [blank, game, uncached] = Object.values(runs).map(median)
  yield figure(`Launch to the title screen, median of ${ROUNDS}`, game, 'ms')
  yield figure('  a blank window', blank, 'ms')
  yield figure('  ratio', game / blank, 'x', { most: 1.25 })
  yield figure('The same without the title cache, as after a crash', uncached, 'ms')
  yield figure('  ratio', uncached / blank, 'x')
}
