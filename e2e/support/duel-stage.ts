import { expect } from '@playwright/test'

export const TEAMS = [
  ['Charmeleon', 'Squirtle', 'Pikachu'],
  ['Ivysaur', 'Geodude', 'Pidgeotto'],
]

/** One small monster after another, which Strikes alone can't save. */
export const UNDERDOGS = [['Rattata', 'Squirtle', 'Pikachu'], TEAMS[1]]

/** Keeps all that the page gives a screen reader to announce. Runs in the page. */
function listen() {
  window.spoken = []
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.parentElement?.role === 'log' && node.textContent)
        window.spoken.push(node.textContent)
  }).observe(document.body, { childList: true, subtree: true })
}

/** Without the marks that isolate a name. */
const plain = (text) => text.replace(/[\u2066-\u2069]/g, '')

export const movesOf = (game) => game.page.locator('button.move')
export const endingOf = (game) => game.page.locator('.ending')

export async function resumeDuel(game) {
  await game.page.evaluate(listen)
  await game.button('Resume duel').click()
  await movesOf(game).first().waitFor()
}

/** Starts a duel behind the title screen's back, and goes to it. */
export async function openDuel(game, { teams = TEAMS, computer = 'greedy' } = {}) {
  const request = { source: { of: 'roster' }, teams, computer, replace: true }
  const reply = await game.page.evaluate((setup) => window.bridge.startDuel(setup), request)
  expect(reply.error).toBeUndefined()
  await game.page.reload()
  await resumeDuel(game)
}

/** As main has it. */
export async function presentDuel(game) {
  return (await game.page.evaluate(() => window.bridge.viewDuels())).value.present
}

/** All that has been announced since the last call. */
export async function heard(game) {
  return plain((await game.page.evaluate(() => window.spoken.splice(0))).join(' '))
}

/** The name that a screen reader gives the focused control. It is empty for one that has just gone. */
export async function focusedName(game) {
  const snapshot = await game.page.locator(':focus').ariaSnapshot()
  return plain(snapshot.match(/"(.*?)"/)?.[1] ?? '')
}

/** Makes a move, and waits until the screen will take the next. */
export async function playBy(game, press) {
  const { length } = (await presentDuel(game)).duel.moves
  await press()
  await expect
    .poll(async () => (await presentDuel(game)).duel.moves.length, { intervals: [30] })
    .toBeGreaterThan(length)
  await game.page.locator('.move.chosen').waitFor({ state: 'detached' })
}

export const playKey = (game, key) => playBy(game, () => game.page.keyboard.press(key))

export async function strikeToTheEnd(game) {
  while (!(await endingOf(game).isVisible())) await playKey(game, '1')
}
