import { describe, expect, test } from 'vitest'
import { RULES_VERSION } from '../duel/duel'
import { PLAYERS } from '../duel/players'
import { healthOf, openingPosition, outcomeOf, startSide } from '../duel/position'
import { positionAfter } from '../duel/round'
import { CHARM_IDS } from '../duel/twists/charms'
import { GUARDIAN_TWISTS } from '../duel/twists/guardians'
import { EVENT_IDS, REGIONS, TOP_TIER } from '../gauntlet/ids'
import { resume } from '../gauntlet/records'
import { scoreOf } from '../gauntlet/score'
import { seedOfWords } from '../gauntlet/seeds'
import { ROSTER, rosterOfSize, statesOf } from '../gauntlet/testing/runs'
import { hashText } from '../lib/hash'
import { readCode, runCode } from './codes'
import { CODE_RULES } from './envelope'

// Players hold these. Once rules 1 are released, never change a value here to make a test pass:
// docs/gauntlet.md says how to change the rules instead.

const TEAM = 'GF01T-3V0XK-945ES-XMJYF-M7V33-5'
const SEED = 'GF01S-3V0XK-9480K-AABAX-57SC9'
const DUELS = {
  lost: 'GF01D-3V0XK-947B8-G0Q9G-4BPKJ-T2QP3-ARE7X-VCJQY-7C6X8-BTR7G-0',
  wonEasily: 'GF01D-3V0XK-947ZX-TE790-JVC0Z-N3JW3-AGQX0-TT0KP',
  won: 'GF01D-3V0XK-948RF-VG3A0-1Q44V-1VXNM-WRYTA-9TEBD-B',
  wonNarrowly: 'GF01D-3V0XK-9425J-BZQYQ-M8TS9-XQDSS-ACBB3-54WNK-D',
}
const RUN =
  'GF01R-3V0XK-942ZM-7J9GY-EPP3A-SJR9W-VJZE4-F9060-88EPH-N9W7A-WEPWV-5WW7Q-TNFX3-FYFT8-NADDS-7150X-K9A29-M1ZFR-4MRH3-01PZR-00000-QZAQ7-EJ'
/** The same run, as a save holds it. */
const SAVED_CHOICES =
  'BEFV1KEHEXANG2JFQGP69Z2VG9N6TA4J2P2WDP6D1B9HPS4DT55E0GVBW7HDRTGTAW7EEMG1JSCXA6TF6E5K'

const open = (code) => readCode(code, ROSTER).value
const cardText = ({ name, health, power, signature, trick }) =>
  [name, health, power, signature, trick].join(' ')
const digestOf = (value) => hashText(JSON.stringify(value))

test('these records are of the present rules', () => {
  expect([CODE_RULES, RULES_VERSION]).toEqual([1, 1])
})

describe('a code', () => {
  test('of a team', () => {
    expect(open(TEAM).team.map(cardText)).toEqual([
      'Pikachu 21 6 jolt mend',
      'Nidoking 28 8 burn thorns',
      'Nidoran♀ 18 5 burn snare',
    ])
  })

  test('of a seed', () => {
    expect(open(SEED).setup).toEqual({ seed: 20261226, tier: 3 })
  })

  test('of a duel', () => {
    expect(open(DUELS.lost)).toMatchObject({ outcome: 1, rounds: 17, score: -5 })
    expect(open(DUELS.wonEasily)).toMatchObject({ outcome: 0, rounds: 9, score: 44 })
    expect(open(DUELS.won)).toMatchObject({ outcome: 0, rounds: 13, score: 17 })
    expect(open(DUELS.wonNarrowly)).toMatchObject({ outcome: 0, rounds: 12, score: 13 })
  })

  test('of a cleared run', () => {
    const { run } = open(RUN)
    expect([run.ending, scoreOf(run).total]).toEqual(['cleared', 2481])
    expect(run.pack.team.map(cardText)).toEqual([
      'Exeggutor 34 9 drain thorns',
      'Vulpix 20 5 burn snare',
      'Zapdos 34 9 jolt pounce',
      'Abra 23 6 jolt mend',
    ])
    expect(run.pack.charms.join(' ')).toBe(
      'honey-pot whetstone hot-pepper burr-coat last-straw slingshot penny-whistle spider-silk coiled-spring',
    )
  })
})

test('a run in a save', () => {
  const saved = { rules: 1, ...open(RUN).run.setup, choices: SAVED_CHOICES }
  expect(runCode(resume(saved, true, ROSTER))).toBe(RUN)
})

test('a seed of words', () => {
  expect(seedOfWords('Grassy Fields')).toBe(3180550585)
})

describe('forty runs', () => {
  // Half are at the first tier, where runs last longest. Two have a roster of two.
  const runs = Array.from({ length: 40 }, (_, seed) => {
    const tier = seed % 2 === 0 ? 1 : 1 + (((seed - 1) / 2) % TOP_TIER)
    return statesOf({ seed, tier }, seed < 2 ? rosterOfSize(2) : ROSTER, seed).at(-1)
  })
  const duels = runs.flatMap((run) => run.duels.map(({ duel }) => duel))

  test('meet every charm, event and region', () => {
    const met = [
      ...duels.flatMap(({ start }) => start.sides.flatMap(({ twists }) => twists)),
      ...runs.flatMap(({ path, trail }) => [...path.map(({ event }) => event), trail.region]),
    ]
    expect([...CHARM_IDS, ...EVENT_IDS, ...REGIONS].filter((id) => !met.includes(id))).toEqual([])
  })

  test('keep their codes, their moves and their guardians', () => {
    const guardians = runs.flatMap(({ trail }) => trail.legs.at(-1)[0].opponent.team.map(cardText))
    expect(digestOf([runs.map(runCode), duels.map(({ moves }) => moves), guardians])).toBe(
      955806806,
    )
  })
})

// Few of those runs reach their guardian.
test('a duel under each guardian’s rule', () => {
  const { team } = open(RUN).run.pack
  function healthByRound(twist) {
    const sides = [startSide(team.slice(0, 3)), startSide(team.slice(1), { twists: [twist] })]
    const health = []
    for (let position = openingPosition(sides); outcomeOf(position) === null;) {
      const shown = PLAYERS.careful(position, null)
      position = positionAfter(position, shown, PLAYERS.careful(position, shown))
      health.push(position.sides.map(healthOf))
    }
    return health
  }
  const digests = Object.keys(GUARDIAN_TWISTS).map((id) => [id, digestOf(healthByRound(id))])
  expect(Object.fromEntries(digests)).toMatchInlineSnapshot(`
    {
      "echoes": 3009508172,
      "hot-ground": 3077308462,
      "mire": 362322179,
      "stone-hide": 4114874504,
      "thin-air": 334041409,
      "tide": 1848327911,
      "wind-up": 3958383368,
    }
  `)
})
