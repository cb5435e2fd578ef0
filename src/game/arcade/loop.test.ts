import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { frogger } from './frogger/frogger'
import { GAMES } from './games'
import { judgeRun } from './judge'
import { LONGEST_FRAME_SECONDS, Loop } from './loop'
import { matchMania, WRONG_PAIR_STEPS } from './match-mania/match-mania'
import { DIFFICULTIES, GAME_IDS } from './rules'
import { choiceOf, inPairs, matchedRun } from './testing/runs'

const RATES = [30, 60, 144]
const setupOf = (game, changes = {}) => ({ ...choiceOf(game), seed: 1, ...changes })

function show(loop, seconds, hertz = 60, speed = 1) {
  const events = []
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
    loop.advance(1 / hertz, speed, (event, time) => events.push([time, event]))
  }
  return events
}

describe.each(GAME_IDS)('%s', (game) => {
  const { rules } = GAMES[game]
  const setups = fc
    .record({ seed: fc.nat(), difficulty: fc.constantFrom(...DIFFICULTIES) })
    .map((changes) => setupOf(game, changes))
  const presses = fc.array(fc.array(fc.constantFrom(...rules.inputs), { maxLength: 2 }), {
    minLength: 30,
    maxLength: 90,
  })

  /** Presses come every sixth of a second, which is when frames at all three rates coincide. */
  function playLive(setup, pressed, hertz) {
    const loop = new Loop(rules, setup)
    // Half a step in, so that no step is due at the very instant of a press.
    loop.advance(1 / 120, 1, () => undefined)
    for (const inputs of pressed) {
      inputs.forEach((input) => loop.press(input))
      show(loop, 1 / 6, hertz)
    }
    return loop
  }

  it('gives the same result for the same presses at 30, 60 and 144 Hz, and when judged', () => {
    fc.assert(
      fc.property(setups, presses, (setup, pressed) => {
        const loops = RATES.map((hertz) => playLive(setup, pressed, hertz))
        const { score, figures } = rules.standing(loops[0].frame.current)
        for (const { frame, log } of loops) {
          expect(rules.standing(frame.current)).toMatchObject({ score, figures })
          expect(judgeRun({ ...setup, log })).toMatchObject({ score, figures })
          if (GAMES[game].isRealTime) expect(log).toEqual(loops[0].log)
        }
      }),
      { numRuns: 25 },
    )
  })

  it('replays a log to the same state, with the same events, at any rate and speed', () => {
    fc.assert(
      fc.property(setups, presses, (setup, pressed) => {
        const live = playLive(setup, pressed, 60)
        const [events, ...others] = RATES.map((hertz, index) => {
          const replay = new Loop(rules, setup, live.log)
          const seen = []
          while (!replay.isOver) seen.push(...show(replay, 1, hertz, 2 ** index))
          expect(replay.frame.current).toEqual(live.frame.current)
          return seen
        })
        expect(others).toEqual([events, events])
      }),
      { numRuns: 25 },
    )
  })
})

describe.each(['frogger', 'snakepong'])('the clock of %s', (game) => {
  const { rules } = GAMES[game]
  const started = () => new Loop(rules, setupOf(game))

  it.each([...RATES, 59.94, 240])('keeps real time at %d Hz', (hertz) => {
    const loop = started()
    show(loop, 5, hertz)
    expect(loop.frame.seconds).toBeCloseTo(5, 1)
  })

  it('is slowed by the assist', () => {
    const loop = started()
    show(loop, 5, 60, 0.6)
    expect(loop.frame.seconds).toBeCloseTo(3)
  })

  it.each([0.5, 8 * 3600])('does not leap after a stall of %d s, or make it up later', (stall) => {
    const loop = started()
    loop.advance(stall, 1, () => undefined)
    expect(loop.frame.seconds).toBeCloseTo(LONGEST_FRAME_SECONDS)
    show(loop, 1)
    expect(loop.frame.seconds).toBeCloseTo(1 + LONGEST_FRAME_SECONDS)
  })

  it('skips to the end once the run is decided, with the log that waiting would give', () => {
    const [skipped, awaited] = [started(), started()]
    const playFrame = (loop) => {
      if (!rules.isDecided(loop.frame.current)) loop.press('up')
      show(loop, 1 / 30, 30)
    }
    let framesSkipped = 0
    while (!awaited.isOver) {
      playFrame(awaited)
      if (skipped.isOver) framesSkipped++
      else playFrame(skipped)
      skipped.skipToEnd()
    }
    expect(skipped.log).toEqual(awaited.log)
    expect(framesSkipped / 30).toBeCloseTo({ frogger: 1.4, snakepong: 1.75 }[game], 1)
  })

  it('moves the picture on evenly in every frame, between steps too', () => {
    const loop = started()
    for (let frame = 1; frame <= 144; frame++) {
      show(loop, 1 / 144, 144)
      expect(loop.frame.seconds).toBeCloseTo(frame / 144, 6)
    }
  })
})

it('gives a press to the next step', () => {
  const loop = new Loop(frogger, setupOf('frogger'))
  loop.press('up')
  expect(loop.frame.pending).toEqual(['up'])
  expect(show(loop, 1 / 60)).toMatchObject([[1 / 60, { type: 'hop' }]])
  expect(loop.log).toEqual({ steps: 1, inputs: [[0, 'up']] })
})

describe('a game at rest', () => {
  const setup = setupOf('match-mania')
  const [first, , other] = inPairs(matchMania.start(setup))

  it('logs no steps while the player thinks, and answers a press in the next frame', () => {
    const loop = new Loop(matchMania, setup)
    show(loop, 600)
    loop.press(first)
    expect(show(loop, 1 / 144, 144)).toHaveLength(1)
    loop.press(other)
    show(loop, 600)
    expect(loop.isWaiting).toBe(true)
    expect(loop.log.steps).toBe(2 + WRONG_PAIR_STEPS)
  })

  it('is replayed slowly enough to follow, and takes no presses', () => {
    const { log } = matchedRun(setup)
    const replay = new Loop(matchMania, setup, log)
    replay.press(other)
    expect(show(replay, 2)).toHaveLength(3)
    show(replay, 10)
    expect(replay.log).toEqual(log)
  })
})
