import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cardsOf } from '../duel/cards'
import { randomTeam } from '../duel/drafting'
import { playMove, startDuel, viewDuel } from '../duel/duel'
import { LEVELS, randomPlayer } from '../duel/players'
import { duelSchema } from '../duel/schema'
import { endRun } from '../gauntlet/run'
import { anyRoster, anySetup, ROSTER, rosterOfSize, statesOf } from '../gauntlet/testing/runs'
import { viewRun } from '../gauntlet/view'
import { MAX_MONSTERS } from '../roster/limits'
import { RosterIndex } from '../roster/roster-index'
import { duelCode, readCode, runCode, seedCode, teamCode } from './codes'
import { BASE, digitOf, pack } from './digits'
import { CODE_RULES, seal, unseal } from './envelope'
import { runFields } from './run-fields'

const teamOf = (seed, roster = ROSTER) => randomTeam(cardsOf(roster), seed)
const refusalOf = (text, roster = ROSTER) => readCode(text, roster).error?.code

function playedDuel(seed, computer, roster = ROSTER) {
  const player = randomPlayer(seed)
  let duel = startDuel([teamOf(seed, roster), teamOf(seed + 1, roster)], computer)
  for (let view = viewDuel(duel); view.outcome === null; view = viewDuel(duel)) {
    duel = playMove(duel, player(view.position, view.intent?.move ?? null), view.turn).value.state
  }
  return duel
}

const RUN = statesOf({ seed: 7, tier: 1 }).at(-1)
const TEAM = teamCode(teamOf(1), ROSTER)
const CODES = {
  team: TEAM,
  seed: seedCode({ seed: 20261226, tier: 3 }, ROSTER),
  duel: duelCode(playedDuel(1, 'careful'), ROSTER),
  run: runCode(RUN),
}

describe('a code gives back', () => {
  test('its team or its seed, in 40 characters on the largest roster', () => {
    const rosters = fc.oneof(anyRoster, fc.constant(rosterOfSize(MAX_MONSTERS)))
    fc.assert(
      fc.property(rosters, anySetup, (roster, setup) => {
        const team = teamOf(setup.seed, roster)
        const codes = [teamCode(team, roster), seedCode(setup, roster)]
        expect(codes.map((code) => readCode(code, roster).value)).toEqual([
          { kind: 'team', team, code: codes[0] },
          { kind: 'seed', setup, code: codes[1] },
        ])
        for (const code of codes) expect(code.length).toBeLessThanOrEqual(40)
      }),
      { numRuns: 40 },
    )
  })

  test('its duel, against the computer or between two people', () => {
    fc.assert(
      fc.property(anyRoster, fc.nat(), fc.constantFrom(null, ...LEVELS), (roster, seed, level) => {
        const duel = duelSchema.parse(playedDuel(seed, level, roster))
        const { value } = readCode(duelCode(duel, roster), roster)
        expect(value).toMatchObject({ duel, outcome: viewDuel(duel).outcome })
      }),
      { numRuns: 30 },
    )
  })

  test('its run, played out or given up at any step', () => {
    fc.assert(
      fc.property(anySetup, anyRoster, fc.nat(), (setup, roster, at) => {
        const states = statesOf(setup, roster)
        for (const run of [states.at(-1), endRun(states[at % states.length])]) {
          expect(viewRun(readCode(runCode(run), roster).value.run)).toEqual(viewRun(run))
        }
      }),
      { numRuns: 12 },
    )
  })
})

describe.each(Object.entries(CODES))('the code of a %s', (_, code) => {
  const digits = code.replaceAll('-', '')

  test('survives what chats and typists do to it', () => {
    const mangled = [
      code.toLowerCase(),
      ` \t${[...digits].join(' ')}\r\n`,
      code.replaceAll('-', '\n'),
      `“${code.replaceAll('-', '\u200b–\u00a0')}”.`,
      `\`${code}\``,
      code.replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('V', 'u'),
      code.replace(/\w/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0)),
    ]
    for (const text of mangled) expect(readCode(text, ROSTER).value?.code).toBe(code)
  })

  test('is mistyped with any digit wrong, lost, doubled or out of turn', () => {
    const slips = [...digits].flatMap((digit, at) => {
      const [before, rest] = [digits.slice(0, at), digits.slice(at + 1)]
      const others = Array.from({ length: BASE }, (_, value) => before + digitOf(value) + rest)
      const swapped = before + rest.slice(0, 1) + digit + rest.slice(1)
      return [
        ...others.slice(0, at < 30 ? BASE : 2),
        before + rest,
        swapped,
        before + digit + digit + rest,
      ]
    })
    const refusals = slips.filter((slip) => !slip.startsWith(digits)).map((slip) => refusalOf(slip))
    expect(new Set(refusals)).toEqual(new Set(['code-mistyped']))
  })

  test('says when it is for another roster or version, or runs on', () => {
    const [first, ...rest] = ROSTER.monsters
    const edited = new RosterIndex([{ ...first, strength: first.strength + 1 }, ...rest])
    expect(refusalOf(code, edited)).toBe('code-other-roster')
    expect(refusalOf(code, new RosterIndex([...rest, first]))).toBe('code-other-roster')
    expect(refusalOf(seal(unseal(code).value, CODE_RULES + 1))).toBe('code-other-version')
    for (const text of [code + code, `${code} Beat it!`, `A big fight: ${code}`]) {
      expect(refusalOf(text)).toBe('code-too-long')
    }
  })
})

test('blank text, other text and a huge paste are each refused', () => {
  expect(
    [' \n', 'hello', 'A'.repeat(1001), TEAM + ' '.repeat(5e7)].map((text) => refusalOf(text)),
  ).toEqual(['code-empty', 'code-mistyped', 'code-too-long', 'code-too-long'])
})

describe('a code that is sealed correctly', () => {
  test('is refused if its score is not the replay’s', () => {
    const fields = runFields(RUN)
    const score = fields.at(-1)
    const payload = pack(fields.with(-1, { ...score, choice: score.choice + 1 }))
    expect(refusalOf(seal({ ...unseal(CODES.run).value, payload }))).toBe('code-false')
  })

  test('is refused if its team is over the cap, or repeats a monster', () => {
    const strongest = cardsOf(ROSTER).filter(({ rank }) => rank === 5)
    expect(refusalOf(teamCode(strongest.slice(0, 3), ROSTER))).toBe('code-false')
    const weakest = cardsOf(ROSTER).find(({ rank }) => rank === 1)
    expect(refusalOf(teamCode([weakest, weakest], ROSTER))).toBe('code-false')
  })

  test('is refused with any long nonsense inside, and never throws', () => {
    const payloads = fc.array(fc.nat(BASE - 2), { minLength: 200, maxLength: 900 })
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(CODES)), payloads, (code, values) => {
        const payload = values.map((value) => digitOf(value + 1)).join('')
        expect(refusalOf(seal({ ...unseal(code).value, payload }))).toBe('code-false')
      }),
      { numRuns: 40 },
    )
  })
})

test('a duel that its code would not give back has none', () => {
  const duel = playedDuel(1, 'careful')
  expect(duelCode({ ...duel, moves: duel.moves.slice(0, 5) }, ROSTER)).toBeUndefined()
  expect(duelCode({ ...duel, computer: 'greedy' }, ROSTER)).toBeUndefined()
  expect(duelCode(duel, rosterOfSize(5))).toBeUndefined()
})
