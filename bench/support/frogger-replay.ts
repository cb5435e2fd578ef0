import { frogger } from '@game/arcade/frogger/frogger'
import { rmSync } from 'node:fs'
import { awaitPlay, enterArcade, openCabinet } from '../../e2e/support/arcade'
import { Game } from '../../e2e/support/game'
import { playFrogger } from '../fairness/frogger-bot'

/** One frog's crossing by the bot, up to the next frog. Undefined if it dies. */
function crossing(start, botSeed) {
  const steps = []
  for (const step of playFrogger(start, botSeed)) {
    const wasOnBreak = (steps.at(-1)?.state ?? start).phase !== 'crossing'
    steps.push(step)
    if (step.state.phase === 'died') return undefined
    if (wasOnBreak && step.state.phase === 'crossing') break
  }
  return steps
}

/** A run in which the bot tries each frog until it gets across, and stops once `isEnough`. */
function longLog(setup, isEnough) {
  const log = { steps: 0, inputs: [] }
  let state = frogger.start(setup)
  for (let botSeed = 1; !frogger.standing(state).ending; botSeed++) {
    const steps = isEnough(state, log.steps)
      ? [{ ...frogger.step(state, []), inputs: [] }]
      : (crossing(state, botSeed) ?? [])
    for (const step of steps) {
      log.inputs.push(...step.inputs.map((input) => [log.steps, input]))
      log.steps++
      state = step.state
    }
  }
  return log
}

/** Has main accept a bot's run as the best, and measures the real app while it shows the replay. */
export async function* whileReplaying({ difficulty, isEnough }, measure) {
  // The night has the most to draw.
  const game = await Game.launch({ settings: { theme: 'night', motion: 'full' } })
  try {
    await game.resize(1280, 800)
    await enterArcade(game)
    const ask = (method, request) =>
      game.page.evaluate(
        async ([name, json]) => (await window.bridge[name](JSON.parse(json))).value,
        [method, JSON.stringify(request)],
      )
    const choice = { game: 'frogger', difficulty, twoPlayers: false, slow: false }
    const { seed } = await ask('startRun', choice)
    await ask('finishRun', { seed, log: longLog({ ...choice, seed }, isEnough) })

    await game.page.reload()
    await game.button('Arcade').click()
    await openCabinet(game, 'Frogger')
    await game.button(/^Watch the best run/).click()
    await awaitPlay(game)
    yield* measure(game)
  } finally {
    await game.close()
    rmSync(game.userData, { recursive: true, force: true })
  }
}
