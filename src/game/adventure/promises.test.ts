import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openDice, seedRandom } from '../lib/random'
import { keyOf } from './activities/duel/opponent'
import { loadAdventure } from './loading'
import { playAdventure } from './play'
import { capsuleCount } from './bag'
import { simplePlayer } from '../../cli/simulation/simple-player'
import { adventureActionSchema } from './state'
import { begin, reloaded, roster, rosterOf, TODAY, unbegun } from './testing/games'
import { actionsFor, errandsFor } from './testing/random-play'
import { worldOf } from './world/world'

const FIRST_GUARDIAN = { kind: 'guardian', habitat: 'fields' }
const NAMES = ['__proto__', 'constructor', 'A', 'B', 'C', 'D', 'E', 'F']

const smallRoster = fc
  .array(
    fc.tuple(
      fc.constantFrom('Bug', 'Water', 'Ice', '__proto__', 'Steel'),
      fc.constantFrom(1, 2, 10, 1e9),
      fc.integer({ min: 1, max: 5 }),
      fc.subarray([...NAMES, 'Nobody'], { maxLength: 2 }),
    ),
    { minLength: 1, maxLength: NAMES.length },
  )
  .map((rows) => rosterOf(...rows.map((row, position) => [NAMES[position], ...row])))

const EVERY_KIND = adventureActionSchema.options.map(({ shape }) => shape.type.value)
const everyKindBut = (...kinds) => new Set(EVERY_KIND.filter((kind) => !kinds.includes(kind)))

function pickerOf(seed) {
  const dice = openDice(seedRandom(seed))
  return (items) => items[dice.integer(0, Math.max(items.length - 1, 0))]
}

/** Gives the trainer what a short wander would never earn, so that every action is within reach. */
function makeRich(table) {
  const species = worldOf(table.roster).species.slice(0, 12)
  const names = species.map(({ name }) => name)
  table.set({ coins: 20_000, usualBag: { capsules: { catch: 10 }, berries: 3 } })
  // In a small roster, these would be the guardians themselves.
  if (table.roster !== roster) return
  table.register(names).own(
    'ranch',
    names.map((name) => ({ name, bond: 12 })),
  )
  table.own('party', [{ name: 'Bulbasaur', bond: 8 }])
  // With the first guardian caught, the way forks.
  table.register(['Snorlax']).set({ guardiansCaught: ['fields'], beaten: [keyOf(FIRST_GUARDIAN)] })
  table.settle()
}

/**
 * Gives `check` begun games, poor and rich, and a way to choose at random. Gathers the kinds of action
 * that `check` returns.
 */
function forAnyGame(rosters, numRuns, check) {
  const kinds = new Set()
  const property = fc.property(rosters, fc.nat(), fc.boolean(), (among, seed, isRich) => {
    const table = begin(among, seed).set({ coins: seed % 2000 })
    if (isRich) makeRich(table)
    for (const kind of check(table, pickerOf(seed))) kinds.add(kind)
  })
  // Whatever the seed, some games have every action within reach.
  const examples = rosters === smallRoster ? [] : [1, 2, 3, 4].map((seed) => [roster, seed, true])
  fc.assert(property, { numRuns: numRuns + examples.length, examples })
  return kinds
}

/** Gives the kinds of the actions that were accepted. */
function wander(table, pick, steps, choices = actionsFor, afterEach?) {
  const accepted = []
  for (let step = 0; step < steps; step++) {
    const before = table.copy()
    const action = pick(choices(table.view, pick))
    const played = playAdventure(before.game, action, table.roster, table.today)
    if (played.ok) {
      table.game = played.value.state
      accepted.push(action.type)
    }
    afterEach?.(before, action, played)
  }
  return accepted
}

function leaveEncounters(table) {
  if (table.view.challenge) table.play('leave-duel')
  if (table.view.expedition.status === 'under-way') table.play('end-expedition')
  if (table.view.encounter) table.play('run', { confirmed: true })
}

test.each([1, 2, 3])('a wanderer with nothing gets somewhere, from seed %d', (seed) => {
  const table = unbegun(roster, seed)
  const accepted = wander(table, pickerOf(seed), 2000)
  const { index, counters, habitats } = table.view
  expect(accepted).toContain('choose-starter')
  expect(accepted.length).toBeGreaterThan(500)
  expect(counters.encounters).toBeGreaterThan(100)
  expect(index.caught.length).toBeGreaterThan(25)
  expect(habitats.filter(({ open }) => open).length).toBeGreaterThan(1)
})

const PAID_ONCE = ['achievement-earned', 'research-done', 'secret-found']
const anyRoster = fc.oneof(fc.constant(roster), smallRoster)

describe('over any sequence of actions', () => {
  test('the limits hold, and a game saved and reloaded every time equals one that was not', () => {
    const kinds = forAnyGame(anyRoster, 10, (table, pick) => {
      return wander(table, pick, 150, actionsFor, (before, action, played) => {
        const loaded = reloaded(before.game)
        expect(loadAdventure(loaded, table.roster)).toEqual(loaded)
        expect(playAdventure(loaded, action, table.roster, TODAY)).toEqual(played)
        expect(capsuleCount(table.game.bag)).toBeLessThanOrEqual(10)
        expect(table.game.party.length).toBeLessThanOrEqual(6)
        expect(table.game.requests).toHaveLength(3)
      })
    })
    expect(kinds).toEqual(everyKindBut('choose-starter'))
  })

  test('no state is changed in place, and the view never shows a generator', () => {
    const kinds = forAnyGame(anyRoster, 8, (table, pick) => {
      let snapshot = JSON.stringify(table.game)
      return wander(table, pick, 200, actionsFor, (before) => {
        expect(JSON.stringify(before.game)).toBe(snapshot)
        expect(JSON.stringify(table.view)).not.toContain('"random"')
        snapshot = JSON.stringify(table.game)
      })
    })
    expect(kinds).toEqual(everyKindBut('choose-starter'))
  })

  test('every coin that comes or goes is in an event or on a price tag', () => {
    const kinds = forAnyGame(anyRoster, 8, (table, pick) => {
      return wander(table, pick, 200, actionsFor, (before, action, played) => {
        if (!played.ok) return
        const { lure, gear, decorations, outfits } = before.view.shop
        const priceTag = {
          'buy-lure': lure,
          'buy-gear': gear.find(({ id }) => id === action.gear),
          'buy-decoration': decorations.find(({ id }) => id === action.decoration),
          'buy-outfit': outfits.find(({ id }) => id === action.outfit),
        }[action.type]
        const told = played.value.events.reduce((sum, event) => {
          const { type, coins, cost, request, find, treasure } = event
          if (treasure) return sum + treasure.coins
          if (type === 'request-completed') return sum + request.coins
          return sum + (find?.kind === 'coins' ? find.amount : (coins ?? 0) - (cost ?? 0))
        }, 0)
        expect(table.game.coins - before.game.coins).toBe(told - (priceTag?.price ?? 0))
      })
    })
    expect(kinds).toEqual(everyKindBut('choose-starter'))
  })

  test('there is no dead end: the goal, plain throws and the biggest number then complete the index', () => {
    const kinds = forAnyGame(smallRoster, 30, (table, pick) => {
      wander(table, pick, 40)
      leaveEncounters(table)
      const headOn = simplePlayer(worldOf(table.roster), 1)
      const played = []
      while (played.length < 4000 && !table.view.ending) {
        const action = headOn(table.view)
        table.play(action.type, action)
        played.push(action.type)
      }
      expect(table.view.index.caught).toHaveLength(table.roster.monsters.length)
      return played
    })
    expect([...kinds]).toEqual(expect.arrayContaining(['travel', 'meet', 'throw', 'duel-move']))
  })

  test('no loop makes coins without play: once all is sold and picked up, they only go down', () => {
    const kinds = forAnyGame(anyRoster, 12, (table, pick) => {
      wander(table, pick, 100)
      leaveEncounters(table)
      for (const { habitat: place } of table.game.habitats) {
        const { finds } = table.set({ place }).view
        for (const { id, kind } of finds) if (kind === 'coins') table.play('pick-up', { id })
      }
      // With this many berries, the Marsh gives up its secret.
      table.set({ party: [], ranch: [], bag: { ...table.game.bag, berries: 10 } }).settle()
      table.today = '2030-05-18'
      const opened = table.game.habitats.length
      return wander(table, pick, 200, errandsFor, (before, action, played) => {
        // A habitat's first finds come with it, once.
        if (action.type === 'pick-up' && table.game.habitats.length > opened) return
        const once = (played.value?.events ?? [])
          .filter(({ type }) => PAID_ONCE.includes(type))
          .reduce((sum, { coins, treasure }) => sum + (coins ?? treasure.coins), 0)
        expect(table.game.coins - once).toBeLessThanOrEqual(before.game.coins)
        expect(table.game).toMatchObject({ party: [], ranch: [] })
      })
    })
    const needMonsters = 'release undo-release evolve teach nickname lock lead to-ranch to-party'
    const play = 'throw tussle field-team duel-move retry-duel practise-duel change-team'
    expect(kinds).toEqual(everyKindBut('choose-starter', ...`${needMonsters} ${play}`.split(' ')))
  })
})
