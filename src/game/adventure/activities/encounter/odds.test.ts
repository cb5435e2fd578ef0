import { describe, expect, test } from 'vitest'
import { viewEncounter } from '../../../classic/view'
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

test.each(['Caterpie', 'Venusaur'])(
  'the odds on screen are the odds rolled at %s, for every combination of modifiers',
  (name) => {
    const range = (most) => Array.from({ length: most + 1 }, (_, value) => value)
    const combinations = range(6).flatMap((helpers) =>
      range(4).flatMap((escapes) =>
        range(2).flatMap((sneaks) =>
          [false, true].map((fed) => ({ helpers, escapes, sneaks, fed })),
        ),
      ),
    )
    const mismatches = combinations.flatMap((modifiers) => {
      const table = facing(name, modifiers)
      return table.view.encounter.throws.flatMap(({ capsule, odds }) => {
        // Results lie in three bands, so the rolls on both sides of each border settle them all.
        const firstCatch = odds.fled + odds.brokeFree
        const borders = new Set([odds.fled - 1, odds.fled, firstCatch - 1, firstCatch])
        const shown = (roll) => {
          if (roll >= firstCatch) return 'caught'
          return roll < odds.fled ? 'fled' : 'broke-free'
        }
        const rolled = (roll) => eventOf(table.copy().roll(roll, capsule), 'threw').result
        return [...borders]
          .filter((roll) => roll >= 0 && rolled(roll) !== shown(roll))
          .map((roll) => ({ ...modifiers, capsule, roll }))
      })
    })
    expect(combinations).toHaveLength(210)
    expect(mismatches).toEqual([])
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
