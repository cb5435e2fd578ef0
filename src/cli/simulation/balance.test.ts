import { tussleIn } from '@game/adventure/activities/encounter/encounter'
import { afterBerry } from '@game/adventure/activities/encounter/choices'
import { roster, rosterOf, world } from '@game/adventure/testing/games'
import { supplyPrice } from '@game/adventure/shop/wares'
import { describe, expect, test } from 'vitest'
import { runAdventure } from './adventure-run'
import { carefulPlayer } from './careful-player'
import { afterBestTussle, chanceWith, firstEncounter, leastGainAgainstRarest } from './preparation'
import { simplePlayer } from './simple-player'

// One seed guards the balance against a careless change. docs/balance.md has the full figures.
test('on the built-in roster, a run meets the targets', () => {
  const careful = runAdventure(roster, carefulPlayer, 1)
  const simple = runAdventure(roster, simplePlayer, 2)
  expect([careful.completed, simple.completed]).toEqual([true, true])
  expect(careful.encountersToFull).toSatisfy((count) => count >= 160 && count <= 340)
  expect(careful.longestGap).toBeLessThanOrEqual(10)
  expect(careful.duplicateShare).toBeLessThanOrEqual(0.5)
  expect(careful.lastQuarterDuplicateShare).toBeLessThanOrEqual(0.65)
  expect(careful.planningShare).toBeGreaterThanOrEqual(0.25)
  expect(careful.duelsLost / careful.duels).toSatisfy((share) => share >= 0.1 && share <= 0.35)
  expect(careful.coinsShortAtEnding).toBeGreaterThan(0)
  expect(simple.encountersToFull).toBeGreaterThanOrEqual(1.3 * careful.encountersToFull)

  const [one, other] = [careful, simple].map(({ game }) => game.caught.slice(0, 76))
  expect(one.filter((name) => other.includes(name)).length / 76).toBeLessThanOrEqual(0.7)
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

test('a lone starter gets past the rival’s, whose type beats it, on the middle difficulty', () => {
  const six = rosterOf(
    ...roster.monsters
      .slice(0, 6)
      .map(({ name, type, strength, rarity }) => [name, type, strength, rarity]),
  )
  const { completed, game } = runAdventure(six, carefulPlayer, 3)
  expect([game.caught[0], completed]).toEqual(['Bulbasaur', true])
})

test('against rarity 5, preparing adds at least 25 points to an encounter', () => {
  expect(leastGainAgainstRarest(world)).toBeGreaterThanOrEqual(25)
})

describe('the best value, by the worth of a catch in coins, less what is spent on it', () => {
  /** A tussle costs no coins, but its time is worth a few. */
  const TUSSLE = 3
  const plans = ['catch', 'sturdy', 'prime', 'local'].flatMap((capsule) =>
    [false, true].flatMap((tussle) => [false, true].map((berry) => ({ capsule, tussle, berry }))),
  )

  function meeting(name, leader) {
    const met = firstEncounter(world.named(name), world)
    const partner = { id: 1, name: leader }
    return { ...met, partner, tussle: tussleIn(met.species, met.approach, partner, world) }
  }

  /** Charges for one capsule an encounter. */
  function bestPlan(met, worth) {
    const tussled = afterBestTussle(met)
    const valueOf = ({ capsule, tussle, berry }) => {
      const kind = capsule === 'local' ? met.species.habitat : capsule
      const ready = tussle ? tussled : met
      const spent =
        (kind === 'catch' ? 0 : supplyPrice(kind)) +
        (berry ? supplyPrice('berry') : 0) +
        (tussle ? TUSSLE : 0)
      return worth * chanceWith(berry ? afterBerry(ready) : ready, kind) - spent
    }
    return plans.reduce((best, plan) => (valueOf(plan) > valueOf(best) ? plan : best))
  }

  // 50 is about what a new species pays, and 500 what it is worth to one who must have it now.
  test('is each capsule, a berry, a tussle and none of them, for somebody', () => {
    const best = world.species.flatMap(({ name }) =>
      ['Caterpie', 'Ivysaur'].flatMap((leader) =>
        [50, 150, 500].map((worth) => bestPlan(meeting(name, leader), worth)),
      ),
    )
    for (const [field, values] of Object.entries({
      capsule: ['catch', 'sturdy', 'prime', 'local'],
      tussle: [false, true],
      berry: [false, true],
    })) {
      for (const value of values) {
        const share = best.filter((plan) => plan[field] === value).length / best.length
        expect(share, `${field} ${value}`).toBeGreaterThan(0.02)
      }
    }
  })

  test.each([1, 2])('for a monster of rarity %d, at its pay, is one plain throw', (rarity) => {
    for (const { name } of world.species.filter((species) => species.rarity === rarity)) {
      expect(bestPlan(meeting(name, 'Ivysaur'), 50)).toEqual(plans[0])
    }
  })

  test('is a Star where only certainty will do', () => {
    const met = meeting('Dragonite', 'Caterpie')
    expect(chanceWith(met, 'star')).toBe(1)
    expect(chanceWith(afterBerry(afterBestTussle(met)), 'summit')).toBeLessThan(0.95)
  })
})
