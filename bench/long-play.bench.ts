import { setTimeout as sleep } from 'node:timers/promises'
import { figure, median } from './support/figures'
import { memoryMiB } from './support/processes'
import { GAME, startUnwatched } from './support/unwatched'
import { continueToMenu, veteran } from './support/veteran'

/** Garbage is collected in the first ten seconds after play stops. */
const REST_MS = 15_000
/** The music's buffers then come and go in a cycle of about 25 s, so one reading would be chance. */
const READINGS = 30

/** Runs in the page: plays Classic through its buttons, throwing at one monster in three. */
async function meet(encounters) {
  const says = (words) => document.querySelector('main').textContent.includes(words)
  const find = (pattern) =>
    [
      ...(document.querySelector('dialog') ?? document).querySelectorAll(
        'button:not([aria-disabled])',
      ),
    ].find((button) => pattern.test(button.ariaLabel ?? button.textContent.trim()))
  async function until(condition) {
    while (!condition()) {
      // Skips whatever is playing.
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyX' }))
      await new Promise(requestAnimationFrame)
    }
  }
  async function click(...patterns) {
    for (const pattern of patterns) {
      await until(() => find(pattern))
      find(pattern).click()
    }
  }
  const atCamp = () => until(() => find(/^Explore/))

  for (let met = 0; met < encounters; met++) {
    if (says('Party: 6')) {
      await click(/^Release monsters/, /^Release (?!monsters)/, /^Release$/)
      await until(() => says('Party: 5'))
      await click(/^Back/)
      await atCamp()
    }
    if (says('Capsules: 0')) {
      await click(/^Enter the shop/, /^Buy/)
      await until(() => says('Capsules: 10'))
      await click(/^Back/)
      await atCamp()
    }
    await click(/^Explore/)
    await until(() => find(/^Run/))
    if (met % 3 === 0) {
      await click(/^Throw/)
      await new Promise(requestAnimationFrame)
      await until(() => find(/^(Run|Explore)/))
    }
    find(/^Run/)?.click()
    await atCamp()
  }
}

export default async function* () {
  await using trainer = await veteran()
  await using app = await startUnwatched(GAME, trainer.userData)
  await app.visit(async (page) => {
    // tsx wraps the functions that it sends to the page in this.
    await page.evaluate('window.__name = (named) => named; null')
    await continueToMenu(page)
  })

  async function memoryAfter(encounters) {
    await app.visit((page) => page.evaluate(meet, encounters))
    await sleep(REST_MS)
    const readings = []
    while (readings.push(memoryMiB(app.pid)) < READINGS) await sleep(1000)
    return median(readings)
  }

  const early = await memoryAfter(100)
  yield figure('Memory on the menu after 100 encounters', early, 'MiB')
  const late = await memoryAfter(900)
  yield figure('  after 1,000', late, 'MiB')
  yield figure('  growth', (late / early - 1) * 100, '%', { most: 10 })
}
