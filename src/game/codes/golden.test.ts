import { describe, expect, test } from 'vitest'
import { RULES_VERSION } from '../duel/duel'
import { TWIST_IDS } from '../duel/twists/twists'
import { EVENT_IDS } from '../gauntlet/ids'
import { resume } from '../gauntlet/records'
import { scoreOf } from '../gauntlet/score'
import { seedOfWords } from '../gauntlet/seeds'
import { ROSTER, rosterOfSize, statesOf } from '../gauntlet/testing/runs'
import { hashText } from '../lib/hash'
import { readCode, runCode } from './codes'
import { CODE_RULES } from './envelope'

// Players hold these. Once rules 1 are released, never change a value here to make a test pass:
// docs/gauntlet.md says how to change the rules instead.

const open = (code, roster = ROSTER) => readCode(code, roster).value
const cardText = ({ name, health, power, signature, trick }) =>
  [name, health, power, signature, trick].join(' ')

describe('under rules 1', () => {
  test('duels have their own first rules', () => {
    expect([CODE_RULES, RULES_VERSION]).toEqual([1, 1])
  })

  test('a team', () => {
    expect(open('GF01T-3V0XK-945ES-XMJYF-M7V33-5').team.map(cardText)).toEqual([
      'Pikachu 21 6 jolt mend',
      'Nidoking 28 8 burn thorns',
      'Nidoran♀ 18 5 burn snare',
    ])
  })

  test('a seed, and a seed of words', () => {
    expect(open('GF01S-3V0XK-9480K-AABAX-57SC9').setup).toEqual({ seed: 20261226, tier: 3 })
    expect(seedOfWords('Grassy Fields')).toBe(3180550585)
  })

  test.each([
    [
      'GF01D-3V0XK-947B8-G0Q9G-4BPKJ-T2QP3-ARE7X-VCJQY-7C6X8-BTR7G-0',
      { outcome: 1, rounds: 17, score: -5 },
    ],
    ['GF01D-3V0XK-947ZX-TE790-JVC0Z-N3JW3-AGQX0-TT0KP', { outcome: 0, rounds: 9, score: 44 }],
    ['GF01D-3V0XK-948RF-VG3A0-1Q44V-1VXNM-WRYTA-9TEBD-B', { outcome: 0, rounds: 13, score: 17 }],
    ['GF01D-3V0XK-9425J-BZQYQ-M8TS9-XQDSS-ACBB3-54WNK-D', { outcome: 0, rounds: 12, score: 13 }],
  ])('the duel %s', (code, result) => {
    expect(open(code)).toMatchObject(result)
  })

  test('a cleared run, from its code and from a save', () => {
    const code =
      'GF01R-3V0XK-942ZM-7J9GY-EPP3A-SJR9W-VJZE4-F9060-88EPH-N9W7A-WEPWV-5WW7Q-TNFX3-FYFT8-NADDS-7150X-K9A29-M1ZFR-4MRH3-01PZR-00000-QZAQ7-EJ'
    const choices =
      '2222103110122311041012032011000130010P011002112020120100042100102330121101300002010E1110221113010020E20001223310432100004810051030010231420D0P200100201010000D2B0623101021020110101'
    const { run } = open(code)
    expect([run.ending, scoreOf(run).total]).toEqual(['cleared', 2481])
    expect(run.pack.team.map(cardText)).toEqual([
      'Exeggutor 34 9 drain thorns',
      'Vulpix 20 5 burn snare',
      'Zapdos 34 9 jolt pounce',
      'Abra 23 6 jolt mend',
    ])
    expect(run.pack.charms).toEqual([
      'honey-pot',
      'whetstone',
      'hot-pepper',
      'burr-coat',
      'last-straw',
      'slingshot',
      'penny-whistle',
      'spider-silk',
      'coiled-spring',
    ])
    expect(runCode(resume({ rules: 1, ...run.setup, choices }, true, ROSTER))).toBe(code)
  })

  test('runs that meet every tier, event, charm and guardian', () => {
    const runs = Array.from({ length: 40 }, (_, seed) => {
      const tier = seed % 2 === 0 ? 1 : 1 + (((seed - 1) / 2) % 10)
      return statesOf({ seed, tier }, seed < 2 ? rosterOfSize(2) : ROSTER, seed).at(-1)
    })
    const duels = runs.flatMap((run) => run.duels.map(({ duel }) => duel))
    const met = new Set([
      ...duels.flatMap(({ start }) => start.sides.flatMap(({ twists }) => twists)),
      ...runs.flatMap(({ path }) => path.map(({ event }) => event)),
    ])
    expect([...TWIST_IDS, ...EVENT_IDS].filter((id) => !met.has(id))).toEqual([
      'wind-up',
      'hot-ground',
      'mire',
      'echoes',
    ])
    const guardians = runs.flatMap(({ trail }) => trail.legs.at(-1)[0].opponent.team.map(cardText))
    const played = [runs.map(runCode), duels.map(({ moves }) => moves), guardians]
    expect(hashText(JSON.stringify(played))).toBe(955806806)
  })
})
