import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openDice, seedRandom } from '../lib/random'
import { loadAdventure } from './loading'
import { playAdventure } from './play'
import { capsuleCount } from './bag'
import { essenceSourceOf } from './ranch/essence'
import { adventureActionSchema } from './state'
import { begin, reloaded, roster, rosterOf, TODAY, unbegun } from './testing/games'
import { actionsFor, errandsFor } from './testing/random-play'
import { worldOf } from './world/world'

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
  const sources = species.map(essenceSourceOf)
  const plenty = (of) => [
    ...new Map(sources.filter((source) => source.of === of).map(({ name }) => [name, 200])),
  ]
  table.set({ coins: 20_000, essence: { family: plenty('family'), type: plenty('type') } })
  table.set({ usualBag: { capsules: { catch: 10 }, berries: 3 } })
  // In a small roster, these would be the guardians themselves.
  if (table.roster === roster) table.register(names).openAll().own('ranch', names)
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
  if (table.view.expedition.status === 'under-way') table.play('end-expedition')
  if (table.view.encounter) table.play('run', { confirmed: true })
}

test.each([1, 2, 3])('a wanderer with nothing gets somewhere, from seed %d', (seed) => {
  const table = unbegun(roster, seed)
  const accepted = wander(table, pickerOf(seed), 1500)
  const { index, counters, habitats } = table.view
  expect(accepted[0]).toBe('choose-starter')
  expect(accepted.length).toBeGreaterThan(500)
  expect(counters.encounters).toBeGreaterThan(100)
  expect(index.caught.length).toBeGreaterThan(25)
  expect(habitats.filter(({ open }) => open).length).toBeGreaterThan(1)
})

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
        const { lure, decorations, outfits } = before.view.shop
        const priceTag = {
          'buy-lure': lure,
          'buy-decoration': decorations.find(({ id }) => id === action.decoration),
          'buy-outfit': outfits.find(({ id }) => id === action.outfit),
        }[action.type]
        const told = played.value.events.reduce((sum, { type, coins, cost, request, find }) => {
          if (type === 'request-completed') return sum + request.coins
          return sum + (find?.kind === 'coins' ? find.amount : (coins ?? 0) - (cost ?? 0))
        }, 0)
        expect(table.game.coins - before.game.coins).toBe(told - (priceTag?.price ?? 0))
      })
    })
    expect(kinds).toEqual(everyKindBut('choose-starter'))
  })

  test('there is no dead end: free capsules alone then complete the index', () => {
    const kinds = forAnyGame(smallRoster, 30, (table, pick) => {
      wander(table, pick, 40)
      leaveEncounters(table)
      const headOn = ({ encounter, goal, place, sightings, habitats, bag }) => {
        const usable = encounter?.throws.find(({ refusal }) => !refusal)
        if (usable) return { type: 'throw', capsule: usable.capsule }
        const open = habitats.filter(({ open }) => open).map(({ id }) => id)
        const to = goal.code === 'await-guardian' ? pick(open) : (goal.habitat ?? place)
        if (to !== place) return { type: 'travel', to }
        if (sightings.length === 0)
          return { type: 'travel', to: pick(['village', ...open].filter((id) => id !== place)) }
        if (capsuleCount(bag) === 0) return { type: 'refill' }
        const { id } = sightings.find(({ role }) => role !== 'wild') ?? sightings[0]
        return { type: 'meet', id }
      }
      const played = []
      while (played.length < 4000 && !table.view.ending) {
        const action = headOn(table.view)
        table.play(action.type, action)
        played.push(action.type)
      }
      expect(table.view.index.caught).toHaveLength(table.roster.monsters.length)
      return played
    })
    expect([...kinds]).toEqual(expect.arrayContaining(['travel', 'meet', 'throw']))
  })

  test('no loop makes coins without play: once all is sold and picked up, they only go down', () => {
    const kinds = forAnyGame(anyRoster, 12, (table, pick) => {
      wander(table, pick, 100)
      leaveEncounters(table)
      for (const { id: place } of table.view.habitats) {
        const { finds } = table.set({ place }).view
        for (const { id, kind } of finds) if (kind === 'coins') table.play('pick-up', { id })
      }
      table.set({ party: [], ranch: [] }).settle()
      table.today = '2030-05-18'
      return wander(table, pick, 200, errandsFor, (before, _, played) => {
        const prizes =
          played.value?.events.filter(({ type }) => type === 'achievement-earned') ?? []
        const once = prizes.reduce((sum, { coins }) => sum + coins, 0)
        expect(table.game.coins - once).toBeLessThanOrEqual(before.game.coins)
        expect(table.game).toMatchObject({ party: [], ranch: [] })
      })
    })
    const needMonsters = ['release', 'evolve', 'nickname', 'lock', 'lead', 'to-ranch', 'to-party']
    expect(kinds).toEqual(
      everyKindBut('choose-starter', 'throw', 'sneak', 'undo-release', ...needMonsters),
    )
  })
})
