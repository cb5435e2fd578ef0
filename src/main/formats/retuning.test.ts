import { HABITATS } from '@game/adventure/ids'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { fixtureOf } from '../testing/saves'

const LIMITS = '@game/adventure/limits'
const HOMES = '@game/adventure/world/homes'
const TODAY = '2030-01-01'

const limits = (changes) => () =>
  vi.doMock(LIMITS, async (original) => ({ ...(await original()), ...changes }))

/** Moving the types changes each habitat's residents, and so its guardian. */
const homes = (move) => () =>
  vi.doMock(HOMES, async (original) => {
    const { shareOutTypes } = await original()
    const moved = ([type, home]) => [type, HABITATS[move(HABITATS.indexOf(home))]]
    return { shareOutTypes: (roster) => new Map([...shareOutTypes(roster)].map(moved)) }
  })

const TUNINGS = {
  'every type in the next habitat': homes((at) => (at + 1) % HABITATS.length),
  'the habitats in reverse': homes((at) => HABITATS.length - 1 - at),
  'half of the habitats empty': homes((at) => at | 1),
  'lower limits': limits({
    MAX_BERRIES: 1,
    MAX_BOND: 5,
    TUSSLE_ROUNDS: 1,
    SIGHTINGS_PER_HABITAT: 3,
    FINDS_PER_HABITAT: 1,
    REQUESTS_ON_BOARD: 1,
    EXPEDITION_LENGTH: 2,
  }),
  'higher limits': limits({ SIGHTINGS_PER_HABITAT: 12, EXPEDITION_LENGTH: 20 }),
}

const PROGRESS = `caught seen guardiansCaught usualBag starsWaiting escapes
  achievements decorations outfits outfit ending`.split(/\s+/)

const files = fixtureOf(1)
const adventures = Object.keys(files)
  .filter((file) => /^saves.*state-a/.test(file))
  .map((file) => ({
    stored: JSON.parse(files[file]),
    monsters: JSON.parse(files[file.replace('state-a', 'roster')]).monsters,
  }))
  .filter(({ stored }) => stored.game.rules === 'adventure')

async function gameUnder(retune) {
  vi.resetModules()
  retune()
  const modules = [
    () => import('./save-format'),
    () => import('./migrations'),
    () => import('@game/roster/roster-index'),
    () => import('@game/adventure/play'),
    () => import('@game/adventure/view'),
    () => import('@game/adventure/world/world'),
    () => import('../../cli/simulation/careful-player'),
    () => import('@game/adventure/limits'),
  ]
  const game = {}
  for (const load of modules) Object.assign(game, await load())
  return game
}

afterEach(() => [LIMITS, HOMES].forEach((module) => vi.doUnmock(module)))

describe.each(Object.entries(TUNINGS))('with %s', (_name, retune) => {
  test('every released Adventure loads with its progress, and with nothing stale', async () => {
    const rules = await gameUnder(retune)
    const load = (roster, stored) => rules.parseState(new rules.SaveFormat(), roster, stored)
    let refreshed = 0
    for (const { stored, monsters } of adventures) {
      const roster = new rules.RosterIndex(monsters)
      const world = rules.worldOf(roster)
      const loaded = load(roster, stored)
      const { game } = loaded
      for (const field of PROGRESS) expect(game[field], field).toEqual(stored.game[field])
      expect(game).toMatchObject({ party: stored.game.party, ranch: stored.game.ranch })
      const bought = ({ capsules, berries }) => ({ ...capsules, berries, catch: 0 })
      expect(bought(game.bag)).toEqual(bought(stored.game.bag))
      expect(game.coins).toBeGreaterThanOrEqual(stored.game.coins)
      expect(load(roster, JSON.parse(JSON.stringify(loaded)))).toEqual(loaded)

      // A lure draws whoever comes in a stale sighting's place, and is spent by that much.
      for (const [type, arrivals] of stored.game.lures) {
        const drawn = game.habitats
          .flatMap(({ sightings }) => sightings)
          .filter(({ guardian }) => !guardian)
          .filter(({ id, name }) => id >= stored.game.nextId && world.named(name).type === type)
        expect(new Map(game.lures).get(type) ?? 0).toBe(Math.max(arrivals - drawn.length, 0))
      }

      for (const { habitat, sightings } of game.habitats) {
        const wild = sightings.filter(({ guardian }) => !guardian)
        expect([0, rules.SIGHTINGS_PER_HABITAT]).toContain(wild.length)
        for (const { name } of sightings) expect(world.named(name).habitat).toBe(habitat)
      }
      if (game.nextId > stored.game.nextId || game.requests.length === 1) refreshed++
    }
    expect(refreshed, 'trainers that this tuning touched').toBeGreaterThan(0)
  })

  test('each can still be played to its ending', async () => {
    const rules = await gameUnder(retune)
    for (const { stored, monsters } of adventures) {
      const roster = new rules.RosterIndex(monsters)
      const player = rules.carefulPlayer(rules.worldOf(roster), 1)
      let { game } = rules.parseState(new rules.SaveFormat(), roster, stored)
      // The duels are not what is retuned, and are quickest this way.
      game = { ...game, difficulty: 'gentle' }
      for (let actions = 0; !game.ending && actions < 20_000; actions++) {
        const action = player(rules.viewAdventure(game, roster, TODAY))
        const played = rules.playAdventure(game, action, roster, TODAY)
        if (!played.ok) throw new Error(`${stored.name}: ${action.type}: ${played.error.code}`)
        game = played.value.state
      }
      expect(game.ending, stored.name).not.toBeNull()
    }
  })
})
