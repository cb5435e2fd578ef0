import { rmSync } from 'node:fs'
import path from 'node:path'
import { figure, median } from './support/figures'
import { BLANK, GAME, scratchUserData, startUnwatched } from './support/unwatched'
import { veteran } from './support/veteran'

const ROUNDS = 21
/** The title screen is up well before this, and nothing attaches sooner. */
const UNWATCHED_MS = 1500
const CEILING = { most: 1.6 }

async function launchMs(entry, userData, flags = []) {
  await using app = await startUnwatched(entry, userData, UNWATCHED_MS, flags)
  return await app.launchMs()
}

/** As after an update: there is a trainer to show, and no compiled script. */
function uncachedLaunchMs(userData) {
  rmSync(path.join(userData, 'Code Cache'), { recursive: true })
  return launchMs(GAME, userData)
}

/** In an empty folder, as after installing. */
async function firstLaunchMs(entry) {
  using userData = scratchUserData()
  return await launchMs(entry, userData.path)
}

export default async function* () {
  await using trainer = await veteran()
  // A folder of its own, as Chromium takes more than one start to fill a code cache.
  await using updated = await veteran()
  using blankData = scratchUserData()
  const runs = { blank: [], game: [], chinese: [], uncached: [], firstBlank: [], first: [] }
  for (let round = 0; round < ROUNDS; round++) {
    runs.blank.push(await launchMs(BLANK, blankData.path))
    runs.game.push(await launchMs(GAME, trainer.userData))
    runs.chinese.push(await launchMs(GAME, trainer.userData, ['--language=zh-Hans']))
    runs.uncached.push(await uncachedLaunchMs(updated.userData))
    runs.firstBlank.push(await firstLaunchMs(BLANK))
    runs.first.push(await firstLaunchMs(GAME))
  }

  const [blank, game, chinese, uncached, firstBlank, first] = Object.values(runs).map(median)
  yield figure(`Launch to the title screen, median of ${ROUNDS}`, game, 'ms')
  yield figure('  a blank window', blank, 'ms')
  yield figure('  ratio', game / blank, 'x', CEILING)
  yield figure('The same in Chinese, which has the largest faces', chinese, 'ms')
  yield figure('  ratio', chinese / blank, 'x', CEILING)
  yield figure('The same without the code cache, as after an update', uncached, 'ms')
  yield figure('  ratio', uncached / blank, 'x', CEILING)
  yield figure('The first launch, in an empty folder', first, 'ms')
  yield figure('  the first of a blank window', firstBlank, 'ms')
  yield figure('  ratio', first / firstBlank, 'x', CEILING)
}
