import { describe, expect, test } from 'vitest'
import { begin, eventOf, residentsOf, rosterOf, TODAY, typesOf, world } from '../testing/games'

const guardianIn = ({ view }) => view.habitats[0].guardian
const others = residentsOf('fields').filter((name) => name !== 'Snorlax')
const { needed } = world.habitats[0]

function withGuardianOut() {
  const table = begin().register(others.slice(0, needed))
  table.settle()
  return table
}

describe('a guardian', () => {
  test('comes out when enough of its neighbours are caught, and its capsule goes on sale', () => {
    const table = begin().register(others.slice(0, needed - 1))
    table.settle()
    expect(guardianIn(table)).toMatchObject({ status: 'hidden', progress: needed - 1, needed })
    const events = table.catch(others[needed - 1])
    expect(eventOf(events, 'guardian-appeared')).toMatchObject({
      name: 'Snorlax',
      returning: false,
    })
    expect(eventOf(events, 'supply-unlocked').supply).toBe('fields')
    expect(table.view.goal).toEqual({ code: 'catch-guardian', habitat: 'fields', name: 'Snorlax' })
  })

  test('opens the next habitat when it is caught', () => {
    const table = withGuardianOut()
    const events = table.meetGuardian().roll(3900)
    expect(typesOf(events)).toContain('guardian-caught')
    expect(eventOf(events, 'habitat-opened').habitat).toBe('lake')
    expect(table.view.habitats.filter(({ open }) => open)).toHaveLength(2)
    expect(table.view.goal).toEqual({ code: 'visit-habitat', habitat: 'lake' })
    table.play('travel', { to: 'lake' })
    expect(table.view.sightings).toHaveLength(8)
  })

  test('that gets away is back after three encounters', () => {
    const table = withGuardianOut()
    table.meetGuardian().roll(0)
    for (const backIn of [3, 2]) {
      expect(guardianIn(table)).toMatchObject({ status: 'away', backIn })
      table.catch('Bulbasaur')
    }
    expect(eventOf(table.catch('Bulbasaur'), 'guardian-appeared').returning).toBe(true)
  })

  test('is back at once when there is nobody else to meet', () => {
    const table = begin(rosterOf(['A', 'Bug', 1, 1], ['B', 'Bug', 2, 1]))
    expect(eventOf(table.meetGuardian().roll(0), 'guardian-appeared').returning).toBe(true)
  })

  test('still has to be caught by a trainer who has evolved one', () => {
    const table = begin().register(['Snorlax', ...others.slice(0, needed - 1)])
    table.settle()
    expect(guardianIn(table).status).toBe('hidden')
    table.catch(others[needed - 1])
    expect(guardianIn(table).status).toBe('out')
    expect(table.view.habitats[1].open).toBe(false)
  })

  test('is where fresh tracks lead when nobody else is missing', () => {
    const table = withGuardianOut().register(others)
    table
      .set({ tracks: { meter: 14, habitat: null, sightingId: null } })
      .meetGuardian()
      .roll(0)
    expect(table.view.sightings.at(-1)).toMatchObject({ name: 'Snorlax', tracked: true })
  })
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
    expect(table.view.goal).toEqual({ code: 'catch-finale', habitat: 'summit', name: 'Mew' })
  })

  test('is held by no Star capsule, and none is wasted on it', () => {
    const table = withOneToGo()
    table.catch('Abra')
    table.set({ bag: { capsules: { star: 1 }, berries: 0 } }).meetGuardian()
    expect(table.view.encounter.throws[1]).toMatchObject({ capsule: 'star', odds: { caught: 0 } })
    expect(table.refusal('throw', { capsule: 'star' }).code).toBe('star-wont-hold')
  })

  test('brings the ending, once, and play goes on', () => {
    const table = withOneToGo()
    table.catch('Abra')
    expect(table.meetGuardian().roll(3900).at(-1)).toEqual({ type: 'ending' })
    expect(table.view.ending.unseen).toBe(true)
    table.play('finish-ending')
    expect(table.view.ending).toEqual({ date: TODAY, encounters: 2, catches: 2 })
    expect(typesOf(table.catch('Abra'))).not.toContain('ending')
    expect(table.view.tracks.meter).toBe(0)
  })
})
