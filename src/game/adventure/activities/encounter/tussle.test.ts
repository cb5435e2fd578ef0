import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadAdventure } from '../../loading'
import { alone, approachOf, endingOf, seasoned, thresholdIn } from '../../testing/encounters'
import { begin, eventOf, reloaded, roster, world } from '../../testing/games'

function tussling(wild, party) {
  const table = seasoned()
  table.own('party', party)
  return alone(wild, {}, table)
}

test('every button says exactly what its round does, and the chance after it', () => {
  const opened = seasoned(begin().openAll())
  const names = (test) => fc.constantFrom(...world.species.filter(test).map(({ name }) => name))
  const seen = new Set()
  const property = fc.property(
    names(({ rarity }) => rarity >= 3),
    names(() => true),
    fc.nat(12),
    fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
    (wild, name, bond, presses) => {
      const table = opened.copy().set({ bag: { capsules: { catch: 8, prime: 2 }, berries: 0 } })
      table.own('party', [{ name, bond }])
      table.face(wild)
      for (const press of presses) {
        const choices = table.view.encounter.tussle.choices.filter(({ refusal }) => !refusal)
        if (choices.length === 0) break
        const { move, forecast, faints, chances } = choices[press % choices.length]
        const events = table.play('tussle', { move })
        seen.add(faints ? 'faints' : move)
        expect(eventOf(events, 'tussled').events).toEqual(forecast.events)
        expect(endingOf(events)).toBe(faints ? 'fainted' : undefined)
        if (faints) return void expect(chances).toEqual({ catch: 0, prime: 0 })
        const { throws, tussle } = table.set(reloaded(table.game)).view.encounter
        expect(tussle.position).toEqual(forecast.position)
        expect(Object.fromEntries(throws.map((each) => [each.capsule, each.chance]))).toEqual(
          chances,
        )
      }
      expect(table.refusal('tussle', { move: 'strike' }).code).toMatch(/tussle-over|catch-certain/)
    },
  )
  fc.assert(property, { numRuns: 200 })
  expect(seen).toEqual(new Set(['strike', 'signature', 'trick', 'guard', 'faints']))
})

test('the threshold falls with the monster’s health', () => {
  const table = tussling('Venusaur', ['Squirtle'])
  table.play('tussle', { move: 'strike' })
  const [{ health, maxHealth }] = table.view.encounter.tussle.position.sides[1].team
  expect(health).toBeLessThan(maxHealth)
  expect(thresholdIn(table)).toBe(Math.round((2625 * health) / maxHealth))
})

test('one that faints is gone, and is easier next time', () => {
  const table = tussling('Ivysaur', ['Charizard'])
  const hardest = () =>
    table.view.encounter.tussle.choices.find(({ faints }) => faints)?.move ?? 'strike'
  let events = []
  while (table.view.encounter) events = table.play('tussle', { move: hardest() })
  expect(endingOf(events)).toBe('fainted')
  expect(table.game.escapes).toEqual([['Ivysaur', 1]])
})

test('running and changing the leader undo nothing, and whoever began sees it through', () => {
  const table = tussling('Venusaur', ['Squirtle', 'Abra'])
  const [first, second] = table.game.party
  table.play('lead', { id: second.id })
  expect(table.view.encounter).toMatchObject({ partner: second, canChangePartner: true })
  table.play('tussle', { move: 'strike' })
  expect(table.refusal('lead', { id: first.id }).code).toBe('tussle-begun')
  const { encounter } = table.view
  table.play('run')
  table.play('lead', { id: first.id })
  table.play('meet', { id: encounter.sightingId })
  expect(table.view.encounter).toEqual(encounter)

  table.play('run')
  table.play('release', { ids: [second.id] })
  table.play('meet', { id: encounter.sightingId })
  expect(table.view.encounter.throws).toEqual(encounter.throws)
  expect(table.refusal('tussle', { move: 'strike' }).code).toBe('tussle-over')
})

test.each([
  ['too-common', 'Pidgey', ['Squirtle'], 'strike'],
  ['no-partner', 'Venusaur', [], 'strike'],
  ['duel-illegal-move', 'Venusaur', ['Squirtle'], 'signature'],
  ['duel-illegal-move', 'Venusaur', ['Squirtle', 'Abra'], 'swap1'],
])('is refused with %s', (code, wild, party, move) => {
  expect(tussling(wild, party).refusal('tussle', { move }).code).toBe(code)
})

test('stored answers that today’s rules would refuse are left out', () => {
  const partner = { partnerId: 1, name: 'Bulbasaur', rank: 2, trick: 'mend' }
  const table = alone(
    'Venusaur',
    approachOf({ tussle: { ...partner, answers: ['guard', 'guard'] } }),
  )
  expect(
    table.set(loadAdventure(reloaded(table.game), roster)).view.encounter.tussle,
  ).toMatchObject({
    roundsLeft: 2,
    refusal: null,
  })
})

test('an expedition lends everyone the same partner', () => {
  const [one, other] = [['Mewtwo'], []].map((party, seed) => {
    const table = begin(roster, seed)
    table.own('party', party)
    table.play('start-expedition')
    while (!table.view.encounter.tussle) table.play('run')
    table.play('tussle', { move: 'strike' })
    return table.view
  })
  expect(one.encounter).toEqual(other.encounter)
  expect(one.encounter).toMatchObject({
    partner: { name: one.expedition.partner },
    bondForCatch: 0,
  })
  expect(one.encounter.tussle.roundsLeft).toBe(2)
})

test('the best chance on offer is the best that any play of the rounds reaches', () => {
  const reached = (table) =>
    table.view.encounter.tussle.choices
      .filter(({ refusal, faints }) => !refusal && !faints)
      .flatMap(({ move, chances }) => {
        const next = table.copy()
        next.play('tussle', { move })
        return [chances.catch, ...reached(next)]
      })
  for (const [wild, partner] of [
    ['Wartortle', 'Oddish'],
    ['Venusaur', 'Squirtle'],
    ['Kangaskhan', 'Pidgey'],
  ]) {
    const table = seasoned(begin().openAll())
    table.own('party', [partner])
    const { bestChances, choices } = table.face(wild).view.encounter.tussle
    expect(bestChances.catch).toBe(Math.max(...reached(table)))
    expect(bestChances.catch).toBeGreaterThan(choices[0].chances.catch)
  }
})

test('a partner tussles under its nickname', () => {
  const table = tussling('Venusaur', [{ name: 'Squirtle', nickname: 'Puddle' }])
  const namesIn = (events) => new Set(events.flatMap(({ name }) => name ?? []))
  for (const move of ['guard', 'strike']) {
    const { events } = eventOf(table.play('tussle', { move }), 'tussled')
    expect(namesIn(events)).toEqual(new Set(['Puddle', 'Venusaur']))
  }
})
