import { rmSync } from 'node:fs'
import path from 'node:path'
import { newUserData, ROOT } from '../e2e/support/game'
import { figure, median } from './support/figures'
import { memoryMiB } from './support/processes'
import { startUnwatched } from './support/unwatched'
import { continueToMenu, veteran } from './support/veteran'

const ROUNDS = 7
const BLANK = path.join(ROOT, 'bench', 'blank', 'main.js')

async function measure(entry, userData, reachMenu) {
  await using app = await startUnwatched(entry, userData)
  const launch = await app.launchMs()
  await app.visit(reachMenu)
  await app.settle()
  return { launch, memory: memoryMiB(app.pid) }
}

export default async function* () {
  await using trainer = await veteran()
  const blankData = newUserData()
  const runs = { blank: [], game: [] }
  for (let round = 0; round < ROUNDS; round++) {
    runs.blank.push(await measure(BLANK, blankData, (page) => page.getByRole('main').waitFor()))
    runs.game.push(await measure(ROOT, trainer.userData, continueToMenu))
  }
  rmSync(blankData, { recursive: true, force: true, maxRetries: 5 })

  for (const [key, name, unit, most] of [
    ['launch', 'Launch to the title screen', 'ms', 1.25],
    ['memory', 'Memory on the menu', 'MiB', 1.35],
  ]) {
    const [blank, game] = [runs.blank, runs.game].map((all) => median(all.map((run) => run[key])))
    yield figure(`${name}, median of ${ROUNDS}`, game, unit)
    yield figure('  a blank window', blank, unit)
    yield figure('  ratio', game / blank, 'x', { most })
  }
}
