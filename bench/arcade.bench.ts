import { BUSIEST_LEVEL } from '@game/arcade/frogger/frogger'
import { figure } from './support/figures'
import { measureFrames } from './support/frames'
import { whileReplaying } from './support/frogger-replay'

const { difficulty, level } = BUSIEST_LEVEL

/** Watches the header itself: Playwright's own polling would take time from the frames. */
const reachLevel = ({ page }, wanted) =>
  page.evaluate(
    (words) =>
      new Promise((resolve) => {
        const header = document.querySelector('header')
        const changes = { characterData: true, childList: true, subtree: true }
        new MutationObserver(() => header.textContent.includes(words) && resolve()).observe(
          header,
          changes,
        )
      }),
    `Level ${wanted}`,
  )

export default () =>
  whileReplaying({ difficulty, isEnough: (state) => state.level > level }, async function* (game) {
    for (const speed of [1, 2, 4]) await game.button(`Replay ${speed}×`).click()
    await reachLevel(game, level)
    await game.button('Replay 8×').click()

    const frames = await measureFrames(game.page, () => reachLevel(game, level + 1))
    const name = `Frogger, level ${level} on ${difficulty}, by night`
    yield figure(`${name}: frames on time`, frames.percentOnTime, '%', { least: 99 })
    yield figure(`${name}: frames a second`, frames.perSecond, '')
    yield figure(`${name}: longest frame`, frames.longestMs, 'ms')
  })
