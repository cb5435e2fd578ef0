import { execFileSync } from 'node:child_process'
import { ROOT } from '../e2e/support/game'
import { figure } from './support/figures'
import { cpuPercent } from './support/processes'
import { startUnwatched } from './support/unwatched'
import { continueToMenu, veteran } from './support/veteran'

const SECONDS = 20

export default async function* () {
  await using trainer = await veteran()
  await using app = await startUnwatched(ROOT, trainer.userData)
  await app.visit(async (page) => {
    await continueToMenu(page)
    // An unfocused window would be still and silent, and so flatter the figure.
    await page.locator('html[data-alive]').waitFor()
  })
  // Twice, as the first seconds go to drawing the party's blinks.
  await app.settle()
  await app.settle()
  yield figure(
    'On the menu, with six monsters and music',
    await cpuPercent(app.pid, SECONDS),
    '% of a core',
    { most: 10 },
  )

  execFileSync('xdotool', [
    'search',
    '--all',
    '--onlyvisible',
    '--pid',
    String(app.pid),
    '--name',
    'Grassy Fields',
    'windowminimize',
  ])
  await app.settle()
  yield figure('Minimised', await cpuPercent(app.pid, SECONDS), '% of a core', { most: 1 })
}
