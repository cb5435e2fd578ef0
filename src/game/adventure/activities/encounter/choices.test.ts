import { describe, expect, test } from 'vitest'
import { openDice, seedRandom } from '../../../lib/random'
import { MAX_RANCH } from '../../limits'
import { begin, eventOf, reloaded, typesOf } from '../../testing/games'

/** Kangaskhan flees below 490, and is caught from 1960. */
const BREAKS_FREE = 1000
const endingOf = (events) => eventOf(events, 'encounter-ended')?.ending
const isInView = (table, id) => table.view.sightings.some((sighting) => sighting.id === id)

function sneakRolling(table, roll) {
  let seed = 0
  while (openDice(seedRandom(seed)).integer(1, 100) !== roll) seed++
  return table.set({ random: seedRandom(seed) }).play('sneak')
}

describe('a throw', () => {
  test('that catches tells it in order, and another monster arrives', () => {
    const table = begin().face('Kangaskhan')
    const { sightingId } = table.view.encounter
    const events = table.roll(1960)
    expect(typesOf(events).slice(0, 3)).toEqual(['threw', 'encounter-ended', 'caught'])
    expect(eventOf(events, 'caught')).toMatchObject({ isNew: true, coins: 30 })
    expect(table.view).toMatchObject({ encounter: null, bag: { capsules: { catch: 9 } } })
    expect(isInView(table, sightingId)).toBe(false)
    expect(table.view.sightings.at(-1).id).toBe(eventOf(events, 'arrived').id)
  })

  test('that scares it off replaces it too', () => {
    const table = begin().face('Kangaskhan')
    const { sightingId } = table.view.encounter
    expect(endingOf(table.roll(489))).toBe('fled')
    expect(isInView(table, sightingId)).toBe(false)
    expect(table.view.sightings).toHaveLength(8)
  })

  test('pays for a duplicate', () => {
    expect(eventOf(begin().catch('Bulbasaur'), 'caught')).toMatchObject({ isNew: false, coins: 4 })
  })

  test('needs that capsule in the bag', () => {
    expect(begin().face('Pidgey').refusal('throw', { capsule: 'prime' }).code).toBe(
      'no-such-capsule',
    )
  })

  test('of the last capsule ends the encounter, and the monster waits', () => {
    const table = begin()
      .face('Kangaskhan')
      .set({ bag: { capsules: { catch: 1 }, berries: 0 } })
    const { sightingId: id } = table.view.encounter
    expect(endingOf(table.roll(BREAKS_FREE, 'catch'))).toBe('out-of-capsules')
    expect(table.refusal('meet', { id }).code).toBe('bag-empty')
    expect(table.view.goal.code).toBe('refill')
    expect(table.play('refill')).toEqual([{ type: 'refilled', amount: 10 }])
    table.play('meet', { id })
    expect(table.view.encounter.patience.left).toBe(1)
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
    const table = begin().face('Kangaskhan')
    expect(endingOf(table.roll(BREAKS_FREE))).toBeUndefined()
    expect(table.view.encounter.patience).toEqual({ left: 1, total: 2 })
    expect(endingOf(table.roll(BREAKS_FREE))).toBe('left')
    expect(table.game.escapes).toEqual([['Kangaskhan', 1]])
  })

  test('is endless below rarity 3', () => {
    const table = begin().face('Eevee')
    for (let count = 0; count < 5; count++) table.roll(400)
    expect(table.view.encounter).toMatchObject({ name: 'Eevee', patience: null })
  })

  test('lasts one throw more after a berry, of which it takes one', () => {
    const table = begin().face('Kangaskhan')
    table.play('offer-berry')
    expect(table.view.bag.berries).toBe(1)
    expect(table.refusal('offer-berry').code).toBe('already-fed')
    const endings = [1, 2, 3].map(() => endingOf(table.roll(BREAKS_FREE)))
    expect(endings).toEqual([undefined, undefined, 'left'])
  })
})

test('a berry has to be in the bag', () => {
  const table = begin()
    .face('Pidgey')
    .set({ bag: { capsules: { catch: 1 }, berries: 0 } })
  expect(table.refusal('offer-berry').code).toBe('no-berries')
})

describe('sneaking', () => {
  test('startles at exactly the risk shown, and works twice at most', () => {
    const table = begin().face('Kangaskhan')
    for (const percent of [10, 15]) {
      expect(table.view.encounter.startlePercent).toBe(percent)
      expect(endingOf(sneakRolling(table.copy(), percent))).toBe('startled')
      expect(endingOf(sneakRolling(table, percent + 1))).toBeUndefined()
    }
    expect(table.refusal('sneak').code).toBe('too-close')
  })

  test('makes the next encounter easier only if there was a throw', () => {
    const [untried, tried] = [begin().face('Kangaskhan'), begin().face('Kangaskhan')]
    tried.roll(BREAKS_FREE)
    for (const table of [untried, tried]) sneakRolling(table, 1)
    expect([untried.game.escapes, tried.game.escapes]).toEqual([[], [['Kangaskhan', 1]]])
  })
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

  test('gives back no patience, and takes away no berry or sneak', () => {
    const table = begin().face('Kangaskhan', { approach: { sneaks: 1, fed: true, breaks: 1 } })
    const { encounter } = table.view
    table.play('run')
    table.play('meet', { id: encounter.sightingId })
    expect(table.view.encounter).toEqual(encounter)
  })

  test('from a gleaming one asks first, and no other way out skips the question', () => {
    const table = begin().face('Pidgey', { gleaming: true })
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

test.each(['throw', 'offer-berry', 'sneak', 'run'])(
  'there is no %s outside an encounter',
  (type) => {
    expect(begin().refusal(type, { capsule: 'catch' }).code).toBe('not-in-encounter')
  },
)
