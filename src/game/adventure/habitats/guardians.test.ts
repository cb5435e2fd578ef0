import { describe, expect, test } from 'vitest'
import { atFirstGuardian, playOutDuel, STRONG } from '../testing/duels'
import { begin, eventOf, residentsOf, TODAY, typesOf, world } from '../testing/games'
import { winDuel } from '../testing/story'

const guardianIn = ({ view }) => view.habitats[0].guardian
const others = residentsOf('fields').filter((name) => name !== 'Snorlax')
const { needed } = world.habitats[0]

function winAndCatch(table) {
  winDuel(table.meetGuardian())
  table.play('leave-duel')
  return table.roll(0)
}

describe('a guardian', () => {
  test('comes out for a duel when enough of its neighbours are caught', () => {
    const table = begin().register(others.slice(0, needed - 1))
    table.settle()
    expect(guardianIn(table)).toMatchObject({ status: 'hidden', progress: needed - 1, needed })
    expect(eventOf(table.catch(others[needed - 1]), 'guardian-appeared').name).toBe('Snorlax')
    expect(table.view.goal).toEqual({ code: 'duel-guardian', habitat: 'fields', name: 'Snorlax' })
    expect(table.meetGuardian().view).toMatchObject({ encounter: null, challenge: { duel: null } })
  })

  test('still has to be beaten and caught by a trainer who has evolved one', () => {
    const table = begin().register(['Snorlax', ...others.slice(0, needed - 1)])
    table.settle()
    expect(guardianIn(table).status).toBe('hidden')
    table.catch(others[needed - 1])
    expect(guardianIn(table).status).toBe('out')
    expect(table.view.waysOn).toEqual([])
  })

  test('that was caught with no duel comes out for one, and then goes home', () => {
    const table = atFirstGuardian().openAll().set({ beaten: [] })
    table.settle()
    expect(guardianIn(table)).toMatchObject({ status: 'caught', awaitsDuel: true })
    table.meetGuardian().play('field-team', STRONG)
    expect(eventOf(playOutDuel(table), 'duel-ended').coins).toBeGreaterThan(0)
    table.play('leave-duel')
    expect(table.view.encounter).toBeNull()
    expect(guardianIn(table)).toMatchObject({ status: 'caught', awaitsDuel: false })
  })
})

test('the middle habitats open in the order chosen, one for each guardian, and the Summit last', () => {
  const table = atFirstGuardian()
  const closed = (habitat) => table.refusal('open-habitat', { habitat })?.code
  expect(closed('lake')).toBe('habitat-closed')
  expect(eventOf(winAndCatch(table), 'ways-opened').habitats).toHaveLength(4)
  for (const habitat of ['marsh', 'lake', 'ridge']) {
    expect([table.view.goal.code, closed('summit')]).toEqual(['choose-habitat', 'habitat-closed'])
    table.play('open-habitat', { habitat })
    expect(table.view).toMatchObject({ place: habitat, waysOn: [], sightings: { length: 8 } })
    table.register(residentsOf(habitat)).settle()
    winAndCatch(table)
  }
  table.register(residentsOf('caves')).play('travel', { to: 'caves' })
  expect(eventOf(winAndCatch(table), 'habitat-opened').habitat).toBe('summit')
  expect(table.view.deeds.route).toEqual(['fields', 'marsh', 'lake', 'ridge', 'caves', 'summit'])
})

describe('the finale', () => {
  function withOneToGo() {
    const names = world.species.map(({ name }) => name)
    const table = begin().openAll()
    table.register(names.filter((name) => name !== 'Mew' && name !== 'Abra')).settle()
    return table
  }

  test('comes out for the last place in the index', () => {
    const table = withOneToGo()
    expect(table.view.finale).toMatchObject({ status: 'hidden', progress: 149, needed: 150 })
    expect(eventOf(table.catch('Abra'), 'guardian-appeared')).toMatchObject({ role: 'finale' })
    expect(table.view.goal).toEqual({ code: 'duel-finale', habitat: 'summit', name: 'Mew' })
    expect(table.meetGuardian().view.challenge.foe.twists).toEqual(['echoes'])
  })

  test('brings the ending, once, and play goes on', () => {
    const table = withOneToGo()
    table.catch('Abra')
    expect(typesOf(winAndCatch(table))).toContain('ending')
    table.play('finish-ending')
    expect(table.view.ending).toEqual({ date: TODAY, encounters: 2, catches: 2 })
    expect(table.view.deeds).toMatchObject({ partner: { name: 'Bulbasaur' }, duelsWon: 1 })
    expect(typesOf(table.catch('Abra'))).not.toContain('ending')
  })
})
