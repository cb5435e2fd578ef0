import { playFrogger } from '../../bench/fairness/frogger-bot'
import { createBot } from '../../bench/fairness/snakepong-bot'
import { frogger } from '../../src/game/arcade/frogger/frogger'
import { Playthrough } from '../../src/game/arcade/playthrough'
import { snakepong } from '../../src/game/arcade/snakepong/snakepong'
import { openDice, seedRandom } from '../../src/game/lib/random'
import { awaitPlay, enterArcade, openCabinet } from './arcade'

/** The first run on Easy of a launch with the default seed. */
const SETUP = { seed: 1, difficulty: 'easy', twoPlayers: false }
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' }

/** A whole run, worked out beforehand, with the step that decides it. */
function plan(name, rules, inputsFor) {
  const run = new Playthrough(rules, SETUP)
  while (!rules.isDecided(run.current)) run.step(inputsFor(run.current, run.steps))
  const decidedAt = run.steps
  while (!run.isOver) run.step([])
  return { name, rules, decidedAt, log: run.log, ...rules.standing(run.current) }
}

export function wonSnakepong() {
  const skill = { reactionSeconds: 0.125, aimError: 0, lateTurns: 0 }
  return plan('Snakepong', snakepong, createBot(skill, openDice(seedRandom(1))))
}

/** Clears the first level, and then hops blindly until the last life is lost. */
export function clearedFrogger() {
  const bot = playFrogger(frogger.start(SETUP), 1)
  return plan('Frogger', frogger, ({ level }, step) => {
    if (level === 1) return bot.next().value.inputs
    return step % 16 === 0 ? ['up'] : []
  })
}

/** From here on the page gets a frame only from `passTime`, however busy the machine is. */
function takeOverFrames() {
  const waiting = new Map()
  let [now, lastId] = [performance.now(), 1e9]
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId
  window.cancelAnimationFrame = (id) => waiting.delete(id)
  window.passTime = (ms) => {
    const frames = Math.max(1, Math.ceil(ms / 62.5))
    for (let frame = 0; frame < frames; frame++) {
      now += ms / frames
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now)
    }
  }
}

/** Starts a planned run. `playTo(step)` plays it on with real key presses, each at its own step. */
export async function startPlanned(game, { name, rules, log }) {
  const passSteps = (steps) =>
    game.page.evaluate((ms) => window.passTime(ms), (1000 * steps) / rules.stepsPerSecond)
  await enterArcade(game)
  await openCabinet(game, name)
  await game.page.evaluate(takeOverFrames)
  await game.button('Easy').click()
  await awaitPlay(game)
  // The first frame only starts the clock. Half a step more keeps rounding away from a step's edge.
  await passSteps(0)
  await passSteps(0.5)

  let played = 0
  return async function playTo(end) {
    for (const [step, input] of log.inputs.filter(([at]) => at >= played && at < end)) {
      await passSteps(step - played)
      played = step
      await game.page.keyboard.press(KEYS[input])
    }
    await passSteps(end - played)
    played = end
  }
}
