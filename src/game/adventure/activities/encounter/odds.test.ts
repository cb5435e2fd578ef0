import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { viewEncounter } from '../../../classic/view'
import { alone, changeHabitat, seasoned } from '../../testing/encounters'
import { begin, eventOf, roster, world } from '../../testing/games'
import { CAPSULES } from '../../ids'

const EVERY_KIND = { catch: 2, sturdy: 1, prime: 1, fields: 1, lake: 1, star: 1 }
const opened = seasoned(begin().openAll()).set({
  party: [],
  bag: { capsules: EVERY_KIND, berries: 1 },
})

function facing(name, { helpers = 0, escapes = 0, calm = 0, fed = false, breaks = 0 } = {}) {
  const table = opened.copy().set({ escapes: escapes > 0 ? [[name, escapes]] : [] })
  table.own('party', Array(helpers).fill('Charmander'))
  return alone(name, { approach: { calm, fed, breaks } }, table)
}

const oddsWith = (table, kind) =>
  table.view.encounter.throws.find(({ capsule }) => capsule === kind).odds
const thresholdWith = (table, kind) => 3901 - oddsWith(table, kind).caught

test('with a plain capsule and no modifier, every monster has its Classic odds', () => {
  for (const { name } of world.species) {
    const table = changeHabitat(facing(name), 'caves', () => ({ stirred: true }))
    expect(table.view.encounter.modifiers).toEqual([])
    expect(oddsWith(table, 'catch')).toEqual(viewEncounter(roster.named(name), roster).odds)
  }
})

describe('against Venusaur, whose threshold is 2625', () => {
  test.each([
    ['sturdy', 1750],
    ['prime', 1167],
    ['fields', 656],
    ['lake', 2625],
    ['star', 0],
  ])('a %s capsule makes it %d', (capsule, threshold) => {
    expect(thresholdWith(facing('Venusaur'), capsule)).toBe(threshold)
  })

  test.each([
    [{ helpers: 1 }, 2468, 'party'],
    [{ helpers: 6 }, 1680, 'party'],
    [{ calm: 1 }, 1969, 'calm'],
    [{ calm: 2 }, 1477, 'calm'],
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
      fled: 262,
    })
  })

  test('a party member that is not strong against it is no help', () => {
    const table = facing('Venusaur')
    const [, helper] = table.own('party', ['Squirtle', 'Vulpix'])
    expect(table.view.encounter.modifiers).toMatchObject([{ memberIds: [helper] }])
  })
})

test('a berry halves the flights of Doduo, with two helpers and a Prime capsule', () => {
  const flights = (fed) => {
    const table = facing('Doduo', { fed })
    table.own('party', ['Machop', 'Machop'])
    return oddsWith(table, 'prime').fled
  }
  expect([flights(false), flights(true)]).toEqual([121, 60])
})

describe('the odds on screen are those of the real throw', () => {
  const ROLLS = 3901
  const upTo = (most) => Array.from({ length: most + 1 }, (_, value) => value)
  function resultOf(table, roll, capsule) {
    const bag = { capsules: { [capsule]: 2 }, berries: 0 }
    return eventOf(table.copy().set({ bag }).roll(roll, capsule), 'threw').result
  }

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
    const table = facing('Venusaur', { helpers: 2, escapes: 1, calm: 1, fed: true })
    const results = upTo(ROLLS - 1).map((roll) => resultOf(table, roll, 'catch'))
    const [caught, fled, brokeFree] = ['caught', 'fled', 'broke-free'].map(
      (kind) => results.filter((result) => result === kind).length,
    )
    expect(oddsWith(table, 'catch')).toEqual({ rolls: ROLLS, caught, fled, brokeFree })
  })

  const approaches = upTo(2).flatMap((calm) => [false, true].map((fed) => ({ calm, fed })))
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

describe('nothing is offered that can’t help', () => {
  const holding = (capsules, name = 'Venusaur', modifiers = {}) =>
    facing(name, modifiers).set({ bag: { capsules, berries: 1 } })
  const shownFor = (table, kind) =>
    table.view.encounter.throws.find(({ capsule }) => capsule === kind)

  test.each([
    ['a certain catch', holding({ catch: 1, prime: 1 }, 'Venusaur', { escapes: 4 })],
    ['a bag of Stars', holding({ star: 2 })],
  ])('no berry or tussle for %s', (_, table) => {
    table.own('party', ['Pidgey'])
    expect(table.refusal('tussle', { move: 'strike' }).code).toBe('catch-certain')
    expect(table.refusal('offer-berry').code).toBe('catch-certain')
  })

  test('no berry before a Star, though it helps the other capsules', () => {
    const table = holding({ catch: 2, star: 1 })
    const certain = { refusal: { code: 'catch-certain' } }
    expect(shownFor(table, 'star')).toMatchObject({ berry: certain })
    expect(shownFor(table, 'catch').berry.refusal).toBeNull()
  })

  test('no berry before the last throw of an expedition', () => {
    const table = begin()
    table.play('start-expedition')
    const bag = { capsules: { catch: 1 }, berries: 1 }
    table.set({ activity: { ...table.game.activity, bag } })
    expect(table.refusal('offer-berry').code).toBe('last-throw')
  })

  test.each([
    ['lake', 0],
    ['prime', 4],
    ['star', 4],
  ])('no %s capsule after %d escapes, while a free one does as well', (capsule, escapes) => {
    const beside = (free) => holding({ catch: free, [capsule]: 1 }, 'Venusaur', { escapes })
    expect(beside(1).refusal('throw', { capsule }).code).toBe('no-better')
    expect(shownFor(beside(1), capsule).refusal.code).toBe('no-better')
    expect(beside(0).refusal('throw', { capsule })).toBeUndefined()
  })
})

describe('the chance that a meeting ends in a catch', () => {
  /** Plays every way that the meeting can go through the real rules, and adds up the catches. */
  function chancePlayed(table, kind, reach = 1) {
    // One that never tires could break free for ever.
    if (reach < 1e-13) return 0
    const { throws = [] } = table.view.encounter ?? {}
    const next = [kind, 'catch']
      .map((wanted) => throws.find(({ capsule, refusal }) => capsule === wanted && !refusal))
      .find(Boolean)
    if (!next) return 0
    const { rolls, fled, brokeFree, caught } = next.odds
    const bands = [
      [0, fled],
      [fled, brokeFree],
      [rolls - 1, caught],
    ].filter(([, width]) => width > 0)
    return bands.reduce((sum, [roll, width]) => {
      const after = table.copy()
      const isCaught = eventOf(after.roll(roll, next.capsule), 'caught')
      return (
        sum + (width / rolls) * (isCaught ? 1 : chancePlayed(after, kind, (reach * width) / rolls))
      )
    }, 0)
  }

  const meetings = fc.record({
    name: fc.constantFrom(...world.species.map(({ name }) => name)),
    kind: fc.constantFrom(...CAPSULES),
    held: fc.integer({ min: 1, max: 4 }),
    free: fc.nat(4),
    helpers: fc.nat(6),
    escapes: fc.nat(4),
    calm: fc.nat(2),
    breaks: fc.nat(1),
    fed: fc.boolean(),
  })

  test('is that of playing it out, at once or after a berry', () => {
    const property = fc.property(meetings, ({ name, kind, held, free, ...modifiers }) => {
      const bag = { capsules: { catch: free, [kind]: held }, berries: 1 }
      const table = facing(name, modifiers).set({ bag })
      const { throws } = table.view.encounter
      const { chance, odds, refusal, berry } = throws.find(({ capsule }) => capsule === kind)
      fc.pre(!refusal)
      expect(chance).toBeCloseTo(chancePlayed(table, kind), 12)
      expect(chance === 1).toBe(odds.caught === odds.rolls)
      if (berry.refusal) return
      table.play('offer-berry')
      expect(berry.chance).toBeCloseTo(chancePlayed(table, kind), 12)
    })
    fc.assert(property, { numRuns: 150 })
  })

  test('counts no bought capsule that the player has not chosen', () => {
    const chanceWith = (capsules) =>
      facing('Venusaur').set({ bag: { capsules, berries: 0 } }).view.encounter.throws[0].chance
    expect(chanceWith({ catch: 1, prime: 5 })).toBe(chanceWith({ catch: 10 }))
  })
})
