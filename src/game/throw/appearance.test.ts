import { expect, test } from 'vitest'
import { openDice, seedRandom } from '../lib/random'
import { builtIn } from '../testing/built-in'
import { appearanceChance, appearanceWeight, drawMonster } from './appearance'

test.each([
  ['Gastly', 1 / 3],
  ['Dratini', 0.7 / 3],
  ['Onix', 0.5 / 9],
  ['Golem', 0.3 / 9],
  ['Venusaur', 0.1 / 12],
])("%s weighs its rarity's p over the size of its type", (name, weight) => {
  expect(appearanceWeight(builtIn.named(name), builtIn)).toBeCloseTo(weight, 12)
})

test('monsters appear as often as their weights say', () => {
  const draws = 60_000
  const dice = openDice(seedRandom(7))
  const counts = new Map(builtIn.monsters.map((monster) => [monster, 0]))
  for (let i = 0; i < draws; i++) {
    const monster = drawMonster(builtIn, dice)
    counts.set(monster, counts.get(monster) + 1)
  }

  let chiSquared = 0
  for (const [monster, count] of counts) {
    const expected = draws * appearanceChance(monster, builtIn)
    chiSquared += (count - expected) ** 2 / expected
  }
  // The 99.9th percentile for 150 degrees of freedom.
  expect(chiSquared).toBeLessThan(209.3)
  expect(Math.min(...counts.values())).toBeGreaterThan(0)
})
