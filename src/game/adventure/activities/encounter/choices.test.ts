import { describe, expect, test } from 'vitest'
import { MAX_RANCH } from '../../limits'
import { alone, approachOf, endingOf } from '../../testing/encounters'
import { begin, eventOf, reloaded, typesOf } from '../../testing/games'

/** Kangaskhan flees below 490, and is caught from 1960. */
const BREAKS_FREE = 1000
const isInView = (table, id) => table.view.sightings.some((sighting) => sighting.id === id)

test('a new trainer’s first throw catches, whatever the monster and the roll', () => {
  const table = begin().face('Venusaur')
  expect(table.view.encounter.throws[0].chance).toBe(1)
  expect(endingOf(table.roll(0))).toBe('caught')
  expect(endingOf(table.face('Venusaur').roll(0))).toBe('fled')
})

describe('a throw', () => {
  test('that catches tells it in order, and another monster arrives', () => {
    const table = alone('Kangaskhan')
    const { sightingId } = table.view.encounter
    const events = table.roll(1960)
    expect(typesOf(events).slice(0, 3)).toEqual(['threw', 'encounter-ended', 'caught'])
    expect(eventOf(events, 'caught')).toMatchObject({ isNew: true, coins: 30 })
    expect(table.view).toMatchObject({ encounter: null, bag: { capsules: { catch: 10 } } })
    expect(isInView(table, sightingId)).toBe(false)
    expect(isInView(table, eventOf(events, 'arrived').id)).toBe(true)
  })

  test('that scares it off replaces it too', () => {
    const table = alone('Kangaskhan')
    const { sightingId } = table.view.encounter
    expect(endingOf(table.roll(489))).toBe('fled')
    expect(isInView(table, sightingId)).toBe(false)
    expect(table.view.sightings).toHaveLength(8)
  })

  test('pays for a duplicate', () => {
    expect(eventOf(begin().catch('Bulbasaur'), 'caught')).toMatchObject({ isNew: false, coins: 4 })
  })

  test('needs that capsule in the bag', () => {
    expect(alone('Pidgey').refusal('throw', { capsule: 'prime' }).code).toBe('no-such-capsule')
  })

  test('of the last capsule ends nothing, since free ones fill the bag', () => {
    const table = alone('Kangaskhan').set({ bag: { capsules: { prime: 1 }, berries: 0 } })
    expect(endingOf(table.roll(500, 'prime'))).toBeUndefined()
    expect(table.view.encounter.bag.capsules).toEqual({ prime: 0, catch: 10 })
  })
})

describe('where a catch goes', () => {
  test('the sixth joins the party and the seventh goes to the ranch, as announced', () => {
    const table = begin()
    const homes = Array.from({ length: 6 }, () => {
      const { monster, home } = eventOf(table.catch('Pidgey'), 'caught')
      expect(table.view[home].at(-1)).toEqual(monster)
      return home
    })
    expect(homes).toEqual([...Array(5).fill('party'), 'ranch'])
  })

  test('with a full ranch, the player is told before a capsule is spent', () => {
    const table = begin()
    table.own('party', Array(6).fill('Pidgey'))
    table.own('ranch', Array(MAX_RANCH - 1).fill('Pidgey'))
    table.catch('Pidgey')
    const full = { code: 'ranch-full', most: 5000 }
    expect(table.face('Rattata').view.encounter.throws[0].refusal).toEqual(full)
    expect(table.refusal('throw', { capsule: 'catch' })).toEqual(full)
    expect(table.refusal('offer-berry')).toEqual(full)
    expect(table.view.goal.code).toBe('make-room')
    expect(reloaded(table.game).ranch).toEqual(table.game.ranch)
  })
})

describe('patience', () => {
  test('runs out after two breaks from rarity 3 up, and is shown', () => {
    const table = alone('Kangaskhan')
    expect(endingOf(table.roll(BREAKS_FREE))).toBeUndefined()
    expect(table.view.encounter.patience).toEqual({ left: 1, total: 2 })
    expect(endingOf(table.roll(BREAKS_FREE))).toBe('left')
    expect(table.game.escapes).toEqual([['Kangaskhan', 1]])
  })

  test('is endless below rarity 3', () => {
    const table = alone('Eevee')
    for (let count = 0; count < 5; count++) table.roll(400)
    expect(table.view.encounter).toMatchObject({ name: 'Eevee', patience: null })
  })

  test('lasts one throw more after a berry, of which it takes one', () => {
    const table = alone('Kangaskhan')
    table.play('offer-berry')
    expect(table.view.bag.berries).toBe(1)
    expect(table.refusal('offer-berry').code).toBe('already-fed')
    const endings = [1, 2, 3].map(() => endingOf(table.roll(BREAKS_FREE)))
    expect(endings).toEqual([undefined, undefined, 'left'])
  })
})

test('a berry has to be in the bag', () => {
  const table = alone('Pidgey').set({ bag: { capsules: { catch: 1 }, berries: 0 } })
  expect(table.refusal('offer-berry').code).toBe('no-berries')
})

describe('running', () => {
  test('from duplicates, however often, leaves the game exactly as it was', () => {
    const table = begin().face('Bulbasaur')
    const { sightingId: id } = table.view.encounter
    table.play('run')
    const before = table.game
    for (let count = 0; count < 20; count++) {
      table.play('meet', { id })
      table.play('run')
    }
    expect(table.game).toEqual(before)
  })

  test('gives back no patience, and takes away no berry', () => {
    const table = alone('Kangaskhan', approachOf({ fed: true, breaks: 1 }))
    const { encounter } = table.view
    table.play('run')
    table.play('meet', { id: encounter.sightingId })
    expect(table.view.encounter).toEqual(encounter)
  })

  test('from a gleaming one asks first, and no other way out skips the question', () => {
    const table = alone('Pidgey', { gleaming: true })
    expect(table.refusal('run').code).toBe('confirm-gleaming')
    expect(table.refusal('travel', { to: 'village' }).code).toBe('in-encounter')
    expect(endingOf(table.play('run', { confirmed: true }))).toBe('ran')
  })

  test('from a rare one by habit loses nothing: it is still there', () => {
    const table = begin().face('Venusaur')
    const { sightingId } = table.view.encounter
    table.play('run')
    expect(isInView(table, sightingId)).toBe(true)
  })
})

test.each(['throw', 'offer-berry', 'tussle', 'run'])(
  'there is no %s outside an encounter',
  (type) => {
    expect(begin().refusal(type, { capsule: 'catch' }).code).toBe('not-in-encounter')
  },
)
