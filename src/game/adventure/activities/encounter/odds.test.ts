import { describe, expect, test } from 'vitest'
import { viewEncounter } from '../../../classic/view'
import { openDice, seedRandom } from '../../../lib/random'
import { begin, eventOf, residentsOf, roster, world } from '../../testing/games'
import { HABITATS } from '../../ids'

const EVERY_KIND = { catch: 2, sturdy: 1, prime: 1, fields: 1, lake: 1, star: 1 }
const opened = begin()
  .openAll()
  .set({ party: [], bag: { capsules: EVERY_KIND, berries: 1 } })

function facing(name, { helpers = 0, escapes = 0, sneaks = 0, fed = false } = {}) {
  const table = opened.copy().set({ escapes: escapes > 0 ? [[name, escapes]] : [] })
  table.own('party', Array(helpers).fill('Charmander'))
  return table.face(name, { approach: { sneaks, fed, breaks: 0 } })
}

const oddsWith = (table, kind) =>
  table.view.encounter.throws.find(({ capsule }) => capsule === kind).odds
const thresholdWith = (table, kind) => 3901 - oddsWith(table, kind).caught

test('with a plain capsule and no modifier, every monster has its Classic odds', () => {
  for (const name of HABITATS.flatMap(residentsOf)) {
    const table = facing(name)
    expect(table.view.encounter.modifiers).toEqual([])
    expect(oddsWith(table, 'catch')).toEqual(viewEncounter(roster.named(name), roster).odds)
  }
})

describe('against Venusaur, whose threshold is 2625', () => {
  test.each([
    ['sturdy', 1750],
    ['prime', 1167],
    ['fields', 875],
    ['lake', 2625],
    ['star', 0],
  ])('a %s capsule makes it %d', (capsule, threshold) => {
    expect(thresholdWith(facing('Venusaur'), capsule)).toBe(threshold)
  })

  test.each([
    [{ helpers: 1 }, 2468, 'party'],
    [{ helpers: 6 }, 1680, 'party'],
    [{ sneaks: 1 }, 1969, 'sneak'],
    [{ sneaks: 2 }, 1477, 'sneak'],
    [{ escapes: 1 }, 1969, 'pity'],
    [{ escapes: 4 }, 0, 'pity'],
  ])('%o makes it %d, and is listed', (modifiers, threshold, kind) => {
    const table = facing('Venusaur', modifiers)
    expect(thresholdWith(table, 'catch')).toBe(threshold)
    expect(table.view.encounter.modifiers).toMatchObject([{ kind }])
  })

  test('a berry halves the rolls on which it flees', () => {
    expect(oddsWith(facing('Venusaur', { fed: true }), 'catch')).toMatchObject({
      caught: 1276,
      fled: 263,
    })
  })

  test('a party member that is not strong against it is no help', () => {
    const table = facing('Venusaur')
    const [, helper] = table.own('party', ['Squirtle', 'Vulpix'])
    expect(table.view.encounter.modifiers).toMatchObject([{ memberIds: [helper] }])
  })

  test('what is shown for after a berry or a sneak is what is then shown', () => {
    const { berry, sneak } = facing('Venusaur').view.encounter
    const oddsIn = (throws) => throws.map(({ odds }) => odds)
    const shownWith = (modifiers) => oddsIn(facing('Venusaur', modifiers).view.encounter.throws)
    expect(oddsIn(berry.throwsAfter)).toEqual(shownWith({ fed: true }))
    expect(oddsIn(sneak.throwsAfter)).toEqual(shownWith({ sneaks: 1 }))
  })
})

describe('the odds on screen are those of the real throw', () => {
  const ROLLS = 3901
  const upTo = (most) => Array.from({ length: most + 1 }, (_, value) => value)
  const resultOf = (table, roll, capsule) =>
    eventOf(table.copy().roll(roll, capsule), 'threw').result

  /** The first roll whose result passes. Results lie in bands, from fleeing up to being caught. */
  function firstRoll(table, capsule, passes) {
    let [low, high] = [0, ROLLS]
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      if (passes(resultOf(table, middle, capsule))) high = middle
      else low = middle + 1
    }
    return low
  }

  function oddsRolled(table, capsule) {
    const fled = firstRoll(table, capsule, (result) => result !== 'fled')
    const missed = firstRoll(table, capsule, (result) => result === 'caught')
    return { rolls: ROLLS, caught: ROLLS - missed, fled, brokeFree: missed - fled }
  }

  test('when every roll is thrown and counted', () => {
    const table = facing('Venusaur', { helpers: 2, escapes: 1, sneaks: 1, fed: true })
    const results = upTo(ROLLS - 1).map((roll) => resultOf(table, roll, 'catch'))
    const [caught, fled, brokeFree] = ['caught', 'fled', 'broke-free'].map(
      (kind) => results.filter((result) => result === kind).length,
    )
    expect(oddsWith(table, 'catch')).toEqual({ rolls: ROLLS, caught, fled, brokeFree })
  })

  const approaches = upTo(2).flatMap((sneaks) => [false, true].map((fed) => ({ sneaks, fed })))
  describe.each(['Caterpie', 'Venusaur'])(
    'at %s, with any capsule, helpers and escapes',
    (name) => {
      test.each(approaches)('after %o', (approach) => {
        for (const helpers of upTo(6)) {
          for (const escapes of upTo(4)) {
            const table = facing(name, { helpers, escapes, ...approach })
            const shown = table.view.encounter.throws.map(({ capsule, odds }) => [capsule, odds])
            const rolled = Object.keys(EVERY_KIND).map((kind) => [kind, oddsRolled(table, kind)])
            expect(Object.fromEntries(shown), `${helpers} helpers, ${escapes} escapes`).toEqual(
              Object.fromEntries(rolled),
            )
          }
        }
      })
    },
  )
})

test.each([0, 1])(
  'the chance of startling it after %d steps is that of the real sneak',
  (sneaks) => {
    const table = facing('Venusaur', { sneaks })
    const dice = openDice(seedRandom(1))
    const generators = new Map()
    while (generators.size < 100) {
      const random = dice.state()
      generators.set(dice.integer(1, 100), random)
    }
    const startling = [...generators.values()].filter(
      (random) => eventOf(table.copy().set({ random }).play('sneak'), 'sneaked').startled,
    )
    expect(startling).toHaveLength(table.view.encounter.sneak.startlePercent)
  },
)

test('a species that gets away is easier each time, and certain by the fifth encounter', () => {
  const table = opened.copy()
  const chances = []
  for (let encounter = 1; encounter <= 5; encounter++) {
    chances.push(oddsWith(table.face(world.finale.name), 'catch').caught)
    expect(eventOf(table.roll(0), 'threw').result).toBe(encounter < 5 ? 'fled' : 'caught')
  }
  expect(chances).toEqual([1, 976, 1951, 2926, 3901])
  expect(table.game.escapes).toEqual([])
})

test('nothing can be spent or risked on a certain catch', () => {
  const table = facing('Venusaur', { escapes: 4 })
  expect(table.refusal('sneak').code).toBe('catch-certain')
  expect(table.refusal('offer-berry').code).toBe('catch-certain')
})
