import { eventOf, roster as builtIn, unbegun, world } from '@game/adventure/testing/games'
import { playUntil } from '@game/adventure/testing/story'
import { RosterIndex } from '@game/roster/roster-index'
import { describe, expect, test } from 'vitest'
import { fixtureOf } from '../testing/saves'
import { SaveFormat } from './migrations'
import { parseState } from './save-format'

const files = fixtureOf(1)

/** A format 1 trainer as it was stored, with any changes, and at a table as it loads today. */
function opened(name, change = (game) => game) {
  const [file, text] = Object.entries(files).find(
    ([path, json]) => /^saves.*state-a/.test(path) && JSON.parse(json).name === name,
  )
  const roster = new RosterIndex(JSON.parse(files[file.replace('state-a', 'roster')]).monsters)
  const state = JSON.parse(text)
  const stored = { ...state.game, ...change(state.game) }
  const table = unbegun(roster)
  table.game = parseState(new SaveFormat(), roster, { ...state, game: stored }).game
  return { stored, table }
}

const bondsIn = ({ game }) =>
  [...game.party, ...game.ranch].flatMap(({ name, bond }) => (bond ? [[name, bond]] : []))

describe('essence', () => {
  test('that was on its way to an evolution takes a monster as far, in bond', () => {
    // Oddish's 2 of the 6 for a Vileplume, and 1 of 3 each for a Persian and a Dodrio.
    const { stored, table } = opened('Tansy')
    expect(bondsIn(table)).toEqual([
      ['Gloom', 2],
      ['Meowth', 2],
      ['Doduo', 2],
    ])
    expect(table.view).toMatchObject({ coins: stored.coins, whatsNew: { essence: 4, bond: 6 } })
  })

  test('that paid for two evolutions still does, and the rest is 24 coins each', () => {
    const essence = { family: [['Charmander', 11]], type: [['Rock', 3]] }
    const { stored, table } = opened('Tansy', () => ({ essence, expedition: null }))
    expect(table.game.coins - stored.coins).toBe((2 + 3) * 24)
    for (const into of ['Charmeleon', 'Charizard']) table.play('evolve', { id: 1, into })
    expect(table.game.caught).toContain('Charizard')
  })

  test.each(['Fennel', 'Yarrow'])('of %s is all accounted for', (name) => {
    const { stored, table } = opened(name)
    const held = Object.values(stored.essence)
      .flat()
      .reduce((sum, [, amount]) => sum + amount, 0)
    const spent = bondsIn(table).reduce(
      (sum, [species, bond]) =>
        sum + bond - (world.named(species).stage > 1 ? 0 : Math.min(bond, 6) / 2),
      0,
    )
    expect(held).toBeGreaterThan(50)
    expect(table.game.coins - stored.coins).toBe((held - spent) * 24)
    expect(table.view.whatsNew).toMatchObject({ essence: held, coins: (held - spent) * 24 })
  })
})

test('the note of what is new stays until it is dismissed', () => {
  const { table } = opened('Fennel')
  table.play('travel', { to: table.game.place === 'village' ? 'fields' : 'village' })
  expect(table.view.whatsNew).not.toBeNull()
  table.play('dismiss-whats-new')
  expect(table.view.whatsNew).toBeNull()
})

test('a half-made sneak still counts, for the throw and for the request that asked for one', () => {
  const { table } = opened('Sorrel')
  expect(table.view.encounter.modifiers).toContainEqual({ kind: 'calm', catchFactor: 0.75 })
  const advanced = table.roll(3900).filter(({ type }) => type === 'request-advanced')
  expect(advanced.map(({ request }) => request)).toContainEqual({
    id: 26,
    wish: { kind: 'after-tussle' },
    needed: 5,
    progress: 1,
    coins: 60,
  })
})

test('a guardian that was being met is a certain catch', () => {
  const { table } = opened('Sorrel', ({ grounds: [fields], caught, nextId }) => {
    const approach = { sneaks: 0, fed: false, breaks: 0 }
    const sightings = [
      ...fields.sightings,
      { id: nextId, name: 'Snorlax', guardian: true, approach },
    ]
    const more = builtIn.ofType('Normal').flatMap(({ name }) => (name === 'Snorlax' ? [] : name))
    return {
      grounds: [{ ...fields, sightings }],
      encounter: nextId,
      nextId: nextId + 1,
      seen: [],
      caught: [...new Set([...caught, ...more])],
    }
  })
  expect(eventOf(table.roll(0), 'guardian-caught').name).toBe('Snorlax')
})

test('a monster that was startled on an expedition has fled', () => {
  const expeditionResults = [{ date: '2026-01-01', score: 0, endings: ['startled'] }]
  const { table } = opened('Fennel', () => ({ expeditionResults }))
  expect(table.game.expeditionResults[0].endings).toEqual(['fled'])
})

test('one who had finished is led to every guardian’s duel, and then to the finale’s', () => {
  const { stored, table } = opened('Yarrow')
  playUntil(table, () => table.game.beaten.includes('finale'))
  expect(table.game.beaten.filter((key) => /guardian|finale/.test(key))).toEqual([
    ...stored.guardiansCaught.map((habitat) => `${habitat} guardian`),
    'finale',
  ])
  expect(table.game).toMatchObject({ caught: stored.caught, ending: stored.ending })
})
