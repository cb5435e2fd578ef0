import { begin, roster } from '@game/adventure/testing/games'
import { resume } from '../e2e/support/adventure'
import { Game } from '../e2e/support/game'
import { timeActions, timeKeys } from './support/actions'
import { figure, percentile } from './support/figures'
import { measureFrames } from './support/frames'

const STORED = 5000
const LEG_MS = 1200
const TYPING_GAP_MS = 120

/** Runs in the page. Runs from a monster rather than catch it, so that the ranch stays as it is. */
function nextAction({ encounter, sightings, ranch }) {
  if (encounter) return { type: 'run', confirmed: true }
  if (Math.random() < 0.5) return { type: 'meet', id: sightings[0].id }
  return { type: 'lock', id: ranch[0].id, locked: !ranch[0].locked }
}

/** The frame rate of each leg of a walk, but for those that bumped into something. */
async function stroll(game) {
  const { page } = game
  const rates = []
  for (const key of ['s', 'd', 's', 'd', 'd', 's', 'a', 'a']) {
    const frames = await measureFrames(page, () => page.keyboard.press(key, { delay: LEG_MS }))
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape')
    else if (await game.button('Walk').isVisible()) rates.push(frames.perSecond)
    else await game.button(/^(Run|Skip)/).click()
    await game.button('Walk').waitFor()
  }
  return rates
}

export default async function* () {
  const table = begin()
  const names = roster.monsters.map(({ name }) => name).slice(0, -1)
  table.own(
    'ranch',
    Array.from({ length: STORED }, (_, place) => ({
      name: names[place % names.length],
      day: 2030_05_17,
    })),
  )
  await using game = await resume(Game.launch, table.register(names))
  await game.page.waitForTimeout(3000)

  const rates = await stroll(game)
  yield figure('Walking', rates.reduce((sum, rate) => sum + rate) / rates.length, 'frames/s', {
    least: 59,
  })

  await game.button('Ranch').click()
  await game.page.getByRole('textbox', { name: 'Search' }).click()
  await game.page.waitForTimeout(3000)
  const keys = await timeKeys(game, async () => {
    for (const word of ['charmander', 'water', 'nidoran', 'pidgeotto', 'electric']) {
      await game.page.keyboard.type(word, { delay: TYPING_GAP_MS })
      for (let left = word.length; left > 0; left--)
        await game.page.keyboard.press('Backspace', { delay: TYPING_GAP_MS })
    }
  })
  yield figure('Search of 5,000: key to frame, 95th percentile', percentile(keys, 0.95), 'ms', {
    most: 50,
  })

  await game.button('Back').click()
  await game.button('Walk').waitFor()
  const times = await timeActions(game, 'playAdventure', nextAction, 300)
  yield figure(
    'An action with its save and 5,000 stored, 95th percentile',
    percentile(times, 0.95),
    'ms',
    { most: 50 },
  )
}
