import { endingOf, movesOf, openDuel } from '../e2e/support/duel-stage'
import { Game } from '../e2e/support/game'
import { figure, median } from './support/figures'
import { measureFrames } from './support/frames'

/** The signature whenever it can be paid for, as it has the most to draw. */
async function playRound(game) {
  const signature = movesOf(game).nth(1)
  await game.page.keyboard.press((await signature.isEnabled()) ? '2' : '1')
  await game.page.waitForFunction(() => !document.querySelector('.move.chosen'))
}

export default async function* () {
  await using game = await Game.launch()
  await openDuel(game, { computer: 'careful' })
  await game.settle()
  const rounds = []
  const frames = await measureFrames(game.page, async () => {
    while (!(await endingOf(game).isVisible())) {
      const start = performance.now()
      await playRound(game)
      rounds.push(performance.now() - start)
    }
  })
  yield figure(`A duel of ${rounds.length} rounds`, frames.perSecond, 'frames/s', { least: 59 })
  yield figure('Frames on time', frames.percentOnTime, '%')
  yield figure('A round from the press to the next choice, median', median(rounds), 'ms')
}
