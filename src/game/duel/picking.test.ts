import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtIn } from '../testing/built-in'
import { cardsOf } from './cards'
import { roomIn, seatToPick, whatIsLeftOf } from './picking'
import { pickTeam } from './team'

const CARDS = cardsOf(builtIn)
const ofRank = (rank) => CARDS.filter((card) => card.rank === rank)
const namesOf = (team) => team.map(({ name }) => name)

test('picks that fit always lead to a legal team, from any pool and in any order', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...CARDS], { minLength: 1, maxLength: 6 }), (pool) => {
      const team = whatIsLeftOf(namesOf(pool), pool)
      expect(pickTeam(namesOf(team), pool).ok).toBe(true)
      expect(roomIn(team, pool)).toBe(0)
    }),
  )
})

test('a pick must leave room for the cheapest of the rest', () => {
  expect(roomIn([ofRank(5)[0]], CARDS)).toBe(3)
  expect(roomIn([ofRank(5)[0]], [ofRank(5)[0], ...ofRank(2)])).toBe(2)
})

test('what is left of a team passes over strangers, repeats and what no longer fits', () => {
  const [small, [big, bigger]] = [ofRank(1)[0], ofRank(5)]
  const names = [big.name, 'Nobody', big.name, bigger.name, small.name]
  expect(whatIsLeftOf(names, CARDS)).toEqual([big, small])
})

test.each([
  [1, [0, 1]],
  [2, [0, 1, 1, 0]],
  [3, [0, 1, 1, 0, 0, 1]],
])('two people draft teams of %i in turn, each picking twice running', (size, order) => {
  const teams = [[], []]
  const picked = []
  for (let seat = seatToPick(teams, size); seat !== undefined; seat = seatToPick(teams, size)) {
    teams[seat].push(CARDS[0])
    picked.push(seat)
  }
  expect(picked).toEqual(order)
})
