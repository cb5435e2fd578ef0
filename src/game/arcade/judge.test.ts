import { describe, expect, it } from 'vitest'
import { judgeRun } from './judge'
import { matchMania } from './match-mania/match-mania'
import { MOST_INPUTS, MOST_STEPS } from './rules'
import { runSchema } from './schema'
import { snakepong } from './snakepong/snakepong'
import { choiceOf, inPairs, matchedRun, runOf } from './testing/runs'

const setupOf = (game, changes = {}) => ({ ...choiceOf(game, changes), seed: 1 })
const won = matchedRun(setupOf('match-mania'), 2)
const withLog = (changes) => ({ ...won, log: { ...won.log, ...changes } })
const hopping = (step) => (step % 20 === 0 ? ['up'] : [])

describe('a finished run', () => {
  it('is scored from its log, and paid by performance', () => {
    expect(judgeRun(won)).toMatchObject({ ending: 'won', score: 6667, counts: true, coins: 4 })
    const hard = setupOf('match-mania', { difficulty: 'hard' })
    expect(judgeRun(matchedRun(hard)).coins).toBe(60)
    expect(judgeRun(matchedRun(hard, 12)).coins).toBe(30)
  })

  it('of Frogger pays a coin for 150 points', () => {
    const runs = Array.from({ length: 30 }, (_, seed) =>
      judgeRun(runOf({ ...setupOf('frogger'), seed }, hopping)),
    )
    expect(runs.some(({ coins }) => coins > 0)).toBe(true)
    for (const { score, coins } of runs) expect(coins).toBe(Math.floor(score / 150))
  })

  it('of Snakepong pays for each point, and more for a win and on Hard', () => {
    const standing = (ending, playerPoints) => ({ ending, figures: { playerPoints } })
    expect(snakepong.prize(standing('lost', 0), 'hard')).toBe(0)
    expect(snakepong.prize(standing('lost', 4), 'easy')).toBe(32)
    expect(snakepong.prize(standing('won', 5), 'easy')).toBe(56)
    expect(snakepong.prize(standing('won', 5), 'hard')).toBe(112)
  })
})

describe('nothing is counted or paid for', () => {
  const nothing = { counts: false, coins: 0 }

  it.each([
    ['frogger', 'over'],
    ['snakepong', 'lost'],
  ])('a run of %s without a press', (game, ending) => {
    expect(judgeRun(runOf(setupOf(game), () => []))).toMatchObject({ ending, ...nothing })
  })

  it('a run that is given up', () => {
    const early = withLog({ steps: 10, inputs: won.log.inputs.slice(0, 10) })
    expect(judgeRun(early)).toMatchObject({ ending: 'given-up', score: 6000, ...nothing })
  })

  it('a match between two players', () => {
    const run = runOf(setupOf('snakepong', { twoPlayers: true }), hopping)
    expect(judgeRun(run)).toMatchObject({ ending: 'lost', ...nothing })
  })
})

describe('a malformed log is refused', () => {
  const { steps, inputs } = won.log

  it.each([
    ['an input that the game lacks', { inputs: [[0, 'up'], ...inputs] }],
    ['inputs out of order', { inputs: inputs.toReversed() }],
    ['an input after the last step', { inputs: [...inputs, [steps, '0']] }],
    ['steps after the end of the game', { steps: steps + 1 }],
  ])('for %s', (_, changes) => {
    expect(judgeRun(withLog(changes))).toBeUndefined()
  })

  it.each([
    ['too many steps', { steps: MOST_STEPS + 1 }],
    ['too many inputs', { inputs: Array(MOST_INPUTS + 1).fill([0, '0']) }],
    ['a negative step', { inputs: [[-1, '0']] }],
    ['part of a step', { steps: 1.5 }],
    ['an endless word', { inputs: [[0, 'x'.repeat(1000)]] }],
    ['no list', { inputs: 'up' }],
  ])('unplayed, for %s', (_, changes) => {
    expect(runSchema.safeParse(won).success).toBe(true)
    expect(runSchema.safeParse(withLog(changes)).success).toBe(false)
  })
})

describe('an honest long run ends at the limit, and counts', () => {
  it('of inputs', () => {
    const run = runOf(setupOf('frogger'), (step) =>
      step === 0 ? ['up'] : Array(step < 10 ? 0 : 999).fill('down'),
    )
    expect(run.log.inputs).toHaveLength(MOST_INPUTS)
    expect(judgeRun(runSchema.parse(run))).toMatchObject({ ending: 'limit', counts: true })
  })

  it('of steps', () => {
    const setup = setupOf('match-mania')
    const [a, b, c, , d] = inPairs(matchMania.start(setup))
    const run = runOf(setup, (step) => (step === 0 ? [a, b] : step % 67 === 1 ? [c, d] : []))
    expect(run.log.steps).toBe(MOST_STEPS)
    expect(judgeRun(runSchema.parse(run))).toMatchObject({
      ending: 'limit',
      counts: true,
      figures: { pairsFound: 1 },
    })
  })
})
