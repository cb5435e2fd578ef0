import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openDice, seedRandom } from '../lib/random'
import { builtIn } from '../testing/built-in'
import { oddsOf, plainTerms, resultOfRoll, throwCapsule, topRollOf } from './throw'

function countEveryRoll(terms) {
  const counts = { caught: 0, fled: 0, 'broke-free': 0 }
  for (let roll = 0; roll <= terms.topRoll; roll++) counts[resultOfRoll(roll, terms)]++
  const { caught, fled, 'broke-free': brokeFree } = counts
  return { rolls: terms.topRoll + 1, caught, fled, brokeFree }
}

test.each([
  ['Geodude', 3601, 300, 0],
  ['Kangaskhan', 1941, 490, 1470],
  ['Venusaur', 1276, 525, 2100],
  ['Mew', 1, 780, 3120],
])('of all 3,901 rolls at %s, %d catch, %d scare and %d miss', (name, caught, fled, brokeFree) => {
  const terms = plainTerms(builtIn.named(name), topRollOf(builtIn.monsters))
  expect(countEveryRoll(terms)).toEqual({ rolls: 3901, caught, fled, brokeFree })
})

test('the odds shown are the count of the rolls, whatever the terms', () => {
  const terms = fc.record({ topRoll: fc.nat(200), catchFrom: fc.nat(250), fleeBelow: fc.nat(250) })
  fc.assert(fc.property(terms, (t) => void expect(oddsOf(t)).toEqual(countEveryRoll(t))))
})

test('a throw can roll 0 and the top, and nothing beyond', () => {
  const dice = openDice(seedRandom(1))
  const resultsOf = (terms) => new Set(Array.from({ length: 200 }, () => throwCapsule(terms, dice)))
  expect(resultsOf({ topRoll: 2, catchFrom: 2, fleeBelow: 1 }).size).toBe(3)
  expect([...resultsOf({ topRoll: 2, catchFrom: 3, fleeBelow: 0 })]).toEqual(['broke-free'])
})

test('the top of the roll is 3900, or a greater product in the roster', () => {
  expect(topRollOf([{ strength: 10, rarity: 1 }])).toBe(3900)
  expect(topRollOf([{ strength: 1125, rarity: 5 }])).toBe(5625)
})
