import { afterBerry } from '@game/adventure/activities/encounter/choices'
import { roster, rosterOf, world } from '@game/adventure/testing/games'
import { supplyPrice } from '@game/adventure/shop/wares'
import { describe, expect, test } from 'vitest'
import { runAdventure } from './adventure-run'
import { carefulPlayer } from './careful-player'
import { chanceOfPlan, firstEncounter, leastGainAgainstRarest } from './preparation'
import { simplePlayer } from './simple-player'

// One seed guards the balance against a careless change. docs/balance.md has the full figures.
test('on the built-in roster, a run meets the targets', () => {
  const careful = runAdventure(roster, carefulPlayer, 1)
  const simple = runAdventure(roster, simplePlayer, 1)
  expect([careful.completed, simple.completed]).toEqual([true, true])
  expect(careful.encountersToHalf).toSatisfy((count) => count >= 110 && count <= 250)
  expect(careful.encountersToFull).toSatisfy((count) => count >= 600 && count <= 1000)
  expect(careful.longestGap).toBeLessThanOrEqual(25)
  expect(careful.coinsShortAtEnding).toBeGreaterThan(0)
  expect(simple.encountersToFull).toBeGreaterThanOrEqual(1.3 * careful.encountersToFull)
})

test.each([1, 2, 6, 12])('both players complete a roster of %d with a giant in it', (size) => {
  const rows = roster.monsters
    .slice(0, size)
    .map(({ name, type, rarity }, position) => [name, type, position === 1 ? 1e9 : 5, rarity])
  for (const player of [carefulPlayer, simplePlayer]) {
    for (const seed of [1, 2])
      expect(runAdventure(rosterOf(...rows), player, seed).completed).toBe(true)
  }
})

test('against rarity 5, preparing adds at least 25 points to an encounter', () => {
  expect(leastGainAgainstRarest(world)).toBeGreaterThanOrEqual(25)
})

describe('the best value, by the worth of a catch in coins, less what is spent on it', () => {
  const capsules = ['catch', 'sturdy', 'prime', 'fields']
  const plans = capsules.flatMap((capsule) =>
    [0, 1, 2].flatMap((sneaks) => [false, true].map((berry) => ({ capsule, sneaks, berry }))),
  )

  /** Charges for one capsule an encounter. */
  function bestPlan(name, worth) {
    const encounter = firstEncounter(world.named(name), world)
    const valueOf = ({ capsule, sneaks, berry }) =>
      worth * chanceOfPlan(berry ? afterBerry(encounter) : encounter, capsule, sneaks) -
      (capsule === 'catch' ? 0 : supplyPrice(capsule)) -
      (berry ? supplyPrice('berry') : 0)
    return plans.reduce((best, plan) => (valueOf(plan) > valueOf(best) ? plan : best))
  }

  test.each([
    ['Pidgey', 10, { capsule: 'catch', sneaks: 0, berry: false }],
    ['Venusaur', 30, { capsule: 'catch', sneaks: 1 }],
    ['Mew', 10, { capsule: 'catch', sneaks: 2 }],
    ['Kangaskhan', 200, { berry: true }],
    ['Mew', 150, { capsule: 'sturdy' }],
    ['Mew', 400, { capsule: 'prime' }],
    ['Snorlax', 2000, { capsule: 'fields' }],
  ])('for %s, worth %d, is %o', (name, worth, plan) => {
    expect(bestPlan(name, worth)).toMatchObject(plan)
  })

  test('is a Star where only certainty will do, and to run where the bag holds nothing good', () => {
    const encounter = firstEncounter(world.named('Mewtwo'), world)
    const bestBought = chanceOfPlan(afterBerry(encounter), 'summit')
    expect(chanceOfPlan(encounter, 'star')).toBe(1)
    expect(bestBought).toBeLessThan(0.95)
    // One that is run from waits, so the better capsule can be fetched.
    expect(bestBought).toBeGreaterThan(chanceOfPlan(encounter, 'catch', 2) + 0.25)
  })
})
