import { buyCapsules, startClassic } from '../e2e/support/classic'
import { Game } from '../e2e/support/game'
import { figure } from './support/figures'
import { memoryMiB } from './support/processes'

const REST_MS = 10_000

/** Runs in the page: plays Classic through its buttons, throwing at one monster in three. */
async function meet(encounters) {
  const says = (words) => document.querySelector('main').textContent.includes(words)
  async function press(pattern) {
    for (;;) {
      await new Promise(requestAnimationFrame)
      const scope = document.querySelector('dialog') ?? document
      const button = [...scope.querySelectorAll('button:not([aria-disabled])')].find((each) =>
        pattern.test(each.ariaLabel ?? each.textContent.trim()),
      )
      if (button) return button
      // Skips whatever is playing.
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyX' }))
    }
  }
  const click = async (...patterns) => {
    for (const pattern of patterns) (await press(pattern)).click()
  }

  for (let met = 0; met < encounters; met++) {
    await press(/^Explore/)
    if (says('Party: 6')) {
      await click(/^Release monsters/, /^Release \w/, /^Release$/)
      await press(/^Release \w/)
      await click(/^Back/)
      await press(/^Explore/)
    }
    if (says('Capsules: 0')) {
      await click(/^Enter the shop/, /^Buy/)
      while (says('Capsules: 0')) await new Promise(requestAnimationFrame)
      await click(/^Back/)
    }
    await click(/^Explore/)
    if (met % 3 === 0) await click(/^Throw/)
    const next = await press(/^(Run|Explore)/)
    if (next.textContent.includes('Run')) next.click()
  }
  await press(/^Explore/)
}

export default async function* () {
  await using game = await Game.launch()
  await startClassic(game)
  await buyCapsules(game, 10)

  async function memoryAfter(encounters) {
    await game.page.evaluate(meet, encounters)
    await game.page.waitForTimeout(REST_MS)
    return memoryMiB(game.process.pid)
  }

  const early = await memoryAfter(100)
  yield figure('Memory on the menu after 100 encounters', early, 'MiB')
  const late = await memoryAfter(900)
  yield figure('  after 1,000', late, 'MiB')
  yield figure('  growth', (late / early - 1) * 100, '%', { most: 10 })
}
