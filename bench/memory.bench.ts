import { figure, median } from './support/figures'
import { memoryMiB } from './support/processes'
import { BLANK, GAME, scratchUserData, startUnwatched } from './support/unwatched'
import { continueToMenu, veteran } from './support/veteran'

const ROUNDS = 7

async function memoryOn(entry, userData, reachMenu) {
  await using app = await startUnwatched(entry, userData)
  await app.visit(reachMenu)
  await app.settle()
  return memoryMiB(app.pid)
}

export default async function* () {
  await using trainer = await veteran()
  using blankData = scratchUserData()
  const runs = { blank: [], game: [] }
  for (let round = 0; round < ROUNDS; round++) {
    runs.blank.push(
      await memoryOn(BLANK, blankData.path, (page) => page.getByRole('main').waitFor()),
    )
    runs.game.push(await memoryOn(GAME, trainer.userData, continueToMenu))
  }

  const [blank, game] = Object.values(runs).map(median)
  yield figure(`Memory on the menu, median of ${ROUNDS}`, game, 'MiB')
  yield figure('  a blank window', blank, 'MiB')
  yield figure('  ratio', game / blank, 'x', { most: 1.65 })
}
