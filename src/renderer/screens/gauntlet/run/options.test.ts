import { cardOf } from '@game/duel/cards'
import { grow, joinings, LEAVE, offer } from '@game/gauntlet/offer-parts'
import { builtIn } from '@game/testing/built-in'
import { expect, it } from 'vitest'
import { deedText, memberResult, optionsOf, resultLines } from './options'

const team = ['Pidgey', 'Squirtle', 'Pikachu', 'Geodude'].map((name) => cardOf(builtIn, name))
const eevee = cardOf(builtIn, 'Eevee')

const optionsFor = (offers, members = team) =>
  optionsOf(
    offers.map((each) => ({ ...each, refusal: null })),
    members,
  )

it('joins the offers that differ only in their member, and keeps each one’s place', () => {
  const recruits = joinings(eevee, team).map((join) => offer('recruit', join))
  const options = optionsFor([
    LEAVE,
    ...recruits,
    offer('train', grow(2, 4)),
    offer('train', grow(null, 4)),
  ])

  expect(options.map((option) => option.map(({ offer }) => offer))).toEqual([
    [0],
    [1, 2, 3, 4],
    [5],
    [6],
  ])
  expect(options[1].map(({ member }) => member)).toEqual(team)
  expect(options[3][0].member).toBeUndefined()
})

it('offers a recruit once, however often a small roster deals it', () => {
  const recruit = offer('recruit', ...joinings(eevee, []))
  expect(optionsFor([recruit, recruit, recruit], []).flat().map(deedText)).toEqual([
    'Recruit Eevee',
  ])
})

it('words a bargain for any member, and exactly for one', () => {
  const [[bargain]] = optionsFor([offer('sharpen', grow(0, -4, 2))])
  expect(resultLines(bargain)).toEqual(['One member: health −4, power +2.'])
  expect(memberResult(bargain, { ...team[0], health: 20, power: 5 })).toBe(
    'Health goes from 20 to 16. Power goes from 5 to 7.',
  )
})

it('tells a new signature’s damage with the power that comes with it', () => {
  const touch = (power) =>
    offer('touch', { type: 'signature', member: 0, signature: 'slam' }, grow(0, 0, power))
  const damageIn = (text) => Number(/Deals (\d+)/.exec(text)[1])
  const [[plain], [stronger]] = optionsFor([touch(0), touch(3)])
  expect(damageIn(memberResult(stronger, team[1]))).toBe(damageIn(memberResult(plain, team[1])) + 3)
})
