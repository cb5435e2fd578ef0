import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cardOf, cardsOf } from './cards'
import { randomTeam, suggestTeam } from './drafting'
import { PLAYERS, playOut } from './players'
import { outcomeOf, startPosition } from './position'
import { matchupsOf, pickTeam, teamSize } from './team'
import { roster, rosterOf } from './testing/positions'

const all = cardsOf(roster)
const cards = (names) => names.split(' ').map((name) => cardOf(roster, name))
const namesOf = (team) => team.map(({ name }) => name)

test('a card follows from strength, type and family', () => {
  expect(cards('Charmander Charizard Squirtle')).toMatchObject([
    { rank: 2, health: 21, power: 6, signature: 'burn', trick: 'snare' },
    { rank: 5, health: 32, power: 9, signature: 'burn', trick: 'snare' },
    { rank: 2, health: 21, power: 6, signature: 'soak', trick: 'mend' },
  ])
})

test.each([
  ['Pidgey Pidgey Rattata', { code: 'team-repeats', name: 'Pidgey' }],
  ['Pidgey Nobody Rattata', { code: 'team-stranger', name: 'Nobody' }],
  ['Mew Mewtwo Pidgey', { code: 'team-over-cap', total: 11, cap: 9 }],
  ['Pidgey Rattata', { code: 'team-too-small', size: 3 }],
  ['Pidgey Rattata Zubat Ekans', { code: 'team-too-large', size: 3 }],
])('%s is refused', (names, refusal) => {
  expect(pickTeam(names.split(' '), all).error).toEqual(refusal)
})

test.each([
  ['Mew', 1],
  ['Mew Pidgey', 2],
  ['Mew Mewtwo Zapdos', 1],
  ['Mew Golem Muk', 2],
  ['Mew Golem Pidgey Rattata', 3],
])('of %s a team has %i', (names, size) => {
  expect(teamSize(cards(names))).toBe(size)
})

test('each unspent point is 1 health for everybody', () => {
  const { sides } = startPosition([cards('Pidgey Zubat Ekans'), cards('Mew Onix Ekans')], true)
  expect(sides.map(({ team }) => team[2].health)).toEqual([24, 18])
})

test('matchups name the opponents', () => {
  expect(matchupsOf(cardOf(roster, 'Charmander'), cards('Oddish Pidgey Onix'))).toEqual({
    strongAgainst: ['Oddish'],
    weakAgainst: ['Onix'],
  })
})

test('any collection of any roster gives legal teams, which can duel', () => {
  const strengths = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 12 })
  fc.assert(
    fc.property(strengths, fc.nat(), (each, seed) => {
      const invented = cardsOf(rosterOf(each, (at) => `Type ${at % 3}`))
      const pool = invented.slice(seed % invented.length)
      const rivals = randomTeam(pool, seed)
      for (const team of [rivals, suggestTeam(pool), suggestTeam(pool, rivals)]) {
        expect(pickTeam(namesOf(team), pool)).toEqual({ ok: true, value: team })
        const end = playOut(startPosition([team, rivals], true), [PLAYERS.greedy, PLAYERS.careful])
        expect(outcomeOf(end)).not.toBeNull()
      }
    }),
    { numRuns: 40 },
  )
})

test('a suggested team beats its opponents, between equal searchers', () => {
  const outcomes = Array.from({ length: 30 }, (_, seed) => {
    const rivals = randomTeam(all, seed)
    const start = startPosition([suggestTeam(all, rivals), rivals], true)
    return outcomeOf(playOut(start, [PLAYERS.search, PLAYERS.search]))
  })
  expect(outcomes.filter((outcome) => outcome === 0).length).toBeGreaterThanOrEqual(24)
})
