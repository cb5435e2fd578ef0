import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openDice, seedRandom } from '../lib/random'
import { loadAdventure } from './loading'
import { playAdventure } from './play'
import { capsuleCount } from './bag'
import { begin, reloaded, roster, rosterOf, TODAY } from './testing/games'
import { actionsFor, errandsFor } from './testing/random-play'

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

/** Gives `check` a begun game, and a way to choose at random. */
function forAnyGame(rosters, numRuns, check) {
  const property = fc.property(rosters, fc.nat(), (among, seed) => {
    const dice = openDice(seedRandom(seed))
    const pick = (items) => items[dice.integer(0, Math.max(items.length - 1, 0))]
    check(begin(among, seed).set({ coins: seed % 2000 }), pick)
  })
  fc.assert(property, { numRuns })
}

function wander(table, pick, steps, choices = actionsFor, afterEach?) {
  for (let step = 0; step < steps; step++) {
    const before = table.game
    const action = pick(choices(table.view, pick))
    const played = playAdventure(before, action, table.roster, TODAY)
    if (played.ok) table.game = played.value.state
    afterEach?.(before, action, played)
  }
}

const anyRoster = fc.oneof(fc.constant(roster), smallRoster)

describe('over any sequence of actions', () => {
  test('the limits hold, and a game saved and reloaded every time equals one that was not', () => {
    forAnyGame(anyRoster, 10, (table, pick) => {
      wander(table, pick, 150, actionsFor, (before, action, played) => {
        const loaded = reloaded(before)
        expect(loadAdventure(loaded, table.roster)).toEqual(loaded)
        expect(playAdventure(loaded, action, table.roster, TODAY)).toEqual(played)
        expect(capsuleCount(table.game.bag)).toBeLessThanOrEqual(10)
        expect(table.game.party.length).toBeLessThanOrEqual(6)
        expect(table.game.requests).toHaveLength(3)
      })
    })
  })

  test('no state is changed in place, and the view never shows a generator', () => {
    forAnyGame(anyRoster, 8, (table, pick) => {
      let snapshot = JSON.stringify(table.game)
      wander(table, pick, 100, actionsFor, (before) => {
        expect(JSON.stringify(before)).toBe(snapshot)
        expect(JSON.stringify(table.view)).not.toContain('"random"')
        snapshot = JSON.stringify(table.game)
      })
    })
  })

  test('every coin that comes or goes is in an event or on a price tag', () => {
    forAnyGame(anyRoster, 8, (table, pick) => {
      wander(table, pick, 200, actionsFor, (before, action, played) => {
        if (!played.ok || action.type.startsWith('buy-')) return
        const told = played.value.events.reduce((sum, { type, coins, cost, request, find }) => {
          if (type === 'request-completed') return sum + request.coins
          return sum + (find?.kind === 'coins' ? find.amount : (coins ?? 0) - (cost ?? 0))
        }, 0)
        expect(table.game.coins - before.coins).toBe(told)
      })
    })
  })

  test('there is no dead end: free capsules alone then complete the index', () => {
    forAnyGame(smallRoster, 30, (table, pick) => {
      wander(table, pick, 40)
      if (table.game.activity.type === 'expedition') table.play('end-expedition')
      const headOn = ({ encounter, goal, place, sightings, habitats }) => {
        const usable = encounter?.throws.find(({ refusal }) => !refusal)
        if (usable) return [{ type: 'throw', capsule: usable.capsule }]
        if (encounter) return [{ type: 'run', confirmed: true }]
        const to = goal.code === 'await-guardian' ? pick(habitats).id : (goal.habitat ?? place)
        if (to !== place) return [{ type: 'travel', to }]
        if (sightings.length === 0) return [{ type: 'travel', to: pick(habitats).id }]
        const { id } = sightings.find(({ role }) => role !== 'wild') ?? sightings[0]
        return [{ type: 'refill' }, { type: 'meet', id }]
      }
      for (let round = 0; round < 200 && !table.game.ending; round++)
        wander(table, pick, 20, headOn)
      expect(table.game.caught).toHaveLength(table.roster.monsters.length)
    })
  })

  test('no loop makes coins without play: once all is sold and picked up, they only go down', () => {
    forAnyGame(anyRoster, 12, (table, pick) => {
      wander(table, pick, 100)
      if (table.game.activity.type === 'expedition') table.play('end-expedition')
      if (table.view.encounter) table.play('run', { confirmed: true })
      for (const { habitat, finds } of table.game.habitats) {
        table.set({ place: habitat })
        for (const { id, kind } of finds) if (kind === 'coins') table.play('pick-up', { id })
      }
      table.set({ party: [], ranch: [] })
      wander(table, pick, 200, errandsFor, (before, _, played) => {
        const prizes =
          played.value?.events.filter(({ type }) => type === 'achievement-earned') ?? []
        const once = prizes.reduce((sum, { coins }) => sum + coins, 0)
        expect(table.game.coins - once).toBeLessThanOrEqual(before.coins)
        expect(table.game).toMatchObject({ party: [], ranch: [] })
      })
    })
  })
})
