import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { OUTCOME } from '../throw/throw'
import { openDice, seedRandom } from '../lib/random'
import { builtIn } from '../testing/built-in'
import { playClassic, startClassic } from './classic'
import { classicGameSchema } from './schema'
import { viewClassic } from './view'

const CAMP = { type: 'camp' }
const facing = (name) => ({ type: 'encounter', name })
const gameWith = (fields) => ({ ...startClassic(1), ...fields })
const play = (game, type, rest) => playClassic(game, { type, ...rest }, builtIn)
const partyOf = (size) => Array(size).fill('Onix')
const eventTypes = ({ value }) => value.events.map(({ type }) => type)

/** Throws at Kangaskhan (caught from 1960, flees below 490) with a generator set to `roll`. */
function throwRolling(roll, fields) {
  let seed = 0
  while (openDice(seedRandom(seed)).integer(0, 3900) !== roll) seed++
  return play(
    gameWith({ activity: facing('Kangaskhan'), random: seedRandom(seed), ...fields }),
    'throw',
  )
}

test('a trainer starts with no capsules and no monsters', () => {
  expect(startClassic(1)).toMatchObject({ capsules: 0, party: [], activity: CAMP })
})

test('outcomes have their numbers', () => {
  expect(OUTCOME).toEqual({ caught: 1, ran: 0, fled: -1, outOfCapsules: -2 })
})

describe('undoing a release', () => {
  const before = gameWith({ party: ['Onix', 'Mew', 'Abra'], capsules: 1 })
  const released = (position) => play(before, 'release', { position }).value.state

  test.each([0, 1, 2])('puts number %d back in its place, even after a restart', (position) => {
    const stored = classicGameSchema.parse(JSON.parse(JSON.stringify(released(position))))
    expect(viewClassic(stored, builtIn).justReleased.name).toBe(before.party[position])
    expect(play(stored, 'undo-release').value.state).toStrictEqual(before)
  })

  test.each([['explore'], ['buy', { amount: 1 }], ['undo-release']])('ends with %s', (...next) => {
    const { state } = play(released(0), ...next).value
    expect(viewClassic(state, builtIn).justReleased).toBeNull()
    expect(play(state, 'undo-release').ok).toBe(false)
  })
})

describe('exploring', () => {
  test('is refused without capsules', () => {
    expect(play(gameWith({}), 'explore').error.code).toBe('no-capsules')
  })

  test('is refused with a full party, which is checked first', () => {
    expect(play(gameWith({ party: partyOf(6) }), 'explore').error.code).toBe('party-full')
  })

  test('meets a monster and spends nothing', () => {
    const { state, events } = play(gameWith({ capsules: 2 }), 'explore').value
    expect(events).toEqual([{ type: 'appeared', monster: builtIn.named(state.activity.name) }])
    expect(state.capsules).toBe(2)
  })

  test('ends when the player runs', () => {
    const { state, events } = play(gameWith({ capsules: 2, activity: facing('Onix') }), 'run').value
    expect(state).toEqual(gameWith({ capsules: 2 }))
    expect(events).toMatchObject([{ type: 'encounter-ended', outcome: 0 }])
  })

  test('leaves no way to shop, release or re-roll in an encounter', () => {
    const game = gameWith({ capsules: 2, party: partyOf(1), activity: facing('Onix') })
    for (const type of ['explore', 'buy', 'release']) {
      expect(play(game, type, { amount: 1, position: 0 }).error.code).toBe('in-encounter')
    }
  })

  test.each(['throw', 'run'])('has no %s at camp', (type) => {
    expect(play(gameWith({ capsules: 2 }), type).error.code).toBe('not-in-encounter')
  })
})

describe('a throw', () => {
  test('catches from the threshold up, duplicates too, and the next monster appears', () => {
    const result = throwRolling(1960, { capsules: 3, party: ['Kangaskhan'] })
    expect(result.value.state).toMatchObject({ capsules: 2, party: ['Kangaskhan', 'Kangaskhan'] })
    expect(eventTypes(result)).toEqual(['threw', 'encounter-ended', 'appeared'])
  })

  test('scares the monster off below its strength, and the next appears', () => {
    const result = throwRolling(489, { capsules: 3 })
    expect(result.value.state).toMatchObject({ capsules: 2, party: [] })
    expect(result.value.events).toMatchObject([{}, { outcome: -1 }, { type: 'appeared' }])
  })

  test.each([490, 1959])('lets it break free on %d, and it stays', (roll) => {
    const result = throwRolling(roll, { capsules: 3 })
    expect(result.value.state).toMatchObject({
      capsules: 2,
      party: [],
      activity: facing('Kangaskhan'),
    })
    expect(eventTypes(result)).toEqual(['threw', 'broke-free'])
  })

  test.each([
    [3900, 1, ['Kangaskhan']],
    [0, -1, []],
    [1000, -2, []],
  ])('of the last capsule that rolls %d has outcome %d', (roll, outcome, party) => {
    const { state, events } = throwRolling(roll, { capsules: 1 }).value
    expect(state).toMatchObject({ capsules: 0, party, activity: CAMP })
    expect(events).toMatchObject([{}, { outcome }, { obstacle: 'no-capsules' }])
  })

  test.each([1, 5])('that fills the party ends the walk, with %d in the bag', (capsules) => {
    const { state, events } = throwRolling(3900, { capsules, party: partyOf(5) }).value
    expect(state.activity).toEqual(CAMP)
    expect(events.at(-1)).toEqual({ type: 'turned-back', obstacle: 'party-full' })
  })
})

describe('the shop', () => {
  test('fills the bag up to ten', () => {
    expect(play(gameWith({ capsules: 3 }), 'buy', { amount: 7 }).value.state.capsules).toBe(10)
  })

  test.each([
    [0, 'amount-too-small'],
    [-1, 'amount-too-small'],
    [2.5, 'amount-not-whole'],
    [NaN, 'amount-not-whole'],
    [8, 'amount-too-large'],
  ])('refuses %d when there is room for 7', (amount, code) => {
    expect(play(gameWith({ capsules: 3 }), 'buy', { amount }).error).toMatchObject({
      code,
      room: 7,
    })
  })

  test('says when the bag is full', () => {
    expect(play(gameWith({ capsules: 10 }), 'buy', { amount: 1 }).error.code).toBe('bag-full')
  })
})

describe('releasing', () => {
  const game = gameWith({ party: ['Onix', 'Mew', 'Onix'] })

  test('lets the chosen one go, and names it', () => {
    const { state, events } = play(game, 'release', { position: 2 }).value
    expect(state.party).toEqual(['Onix', 'Mew'])
    expect(events).toEqual([{ type: 'released', monster: builtIn.named('Onix') }])
  })

  test.each([-1, 3, 0.5])('refuses position %d', (position) => {
    expect(play(game, 'release', { position }).error.code).toBe('not-in-party')
  })
})

describe('over any sequence of actions', () => {
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.constant({ type: 'throw' }) },
    { weight: 2, arbitrary: fc.constant({ type: 'explore' }) },
    fc.constant({ type: 'run' }),
    fc.record({ type: fc.constant('buy'), amount: fc.integer({ min: -1, max: 11 }) }),
    fc.record({ type: fc.constant('release'), position: fc.integer({ min: -1, max: 6 }) }),
  )
  /** `check` gets a way to play that notes what was accepted, which must be every kind of action. */
  function forAnyGame(check) {
    const accepted = new Set()
    const attempt = (game, next) => {
      const played = playClassic(game, next, builtIn)
      if (played.ok) accepted.add(next.type)
      return played
    }
    const actions = fc.array(action, { maxLength: 150, size: 'max' })
    fc.assert(fc.property(fc.nat(), actions, (seed, all) => check(seed, all, attempt)))
    expect(accepted).toEqual(new Set(['throw', 'explore', 'run', 'buy', 'release']))
  }

  test('the limits hold, and the view never shows the generator', () => {
    forAnyGame((seed, actions, attempt) => {
      let game = startClassic(seed)
      for (const next of actions) {
        game = attempt(game, next).value?.state ?? game
        expect(game.party.length).toBeLessThanOrEqual(6)
        expect(game.capsules).toBeGreaterThanOrEqual(0)
        expect(game.capsules).toBeLessThanOrEqual(10)
      }
      expect(viewClassic(game, builtIn)).not.toHaveProperty('random')
    })
  })

  test('a game saved and reloaded after every action equals one that was not', () => {
    forAnyGame((seed, actions, attempt) => {
      let kept = startClassic(seed)
      let reloaded = startClassic(seed)
      for (const next of actions) {
        const [a, b] = [kept, reloaded].map((game) => attempt(game, next))
        expect(b).toEqual(a)
        kept = a.value?.state ?? kept
        reloaded = classicGameSchema.parse(JSON.parse(JSON.stringify(b.value?.state ?? reloaded)))
      }
    })
  })
})
