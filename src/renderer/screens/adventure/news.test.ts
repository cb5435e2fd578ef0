import { expect, test } from 'vitest'
import { newsIn } from './news'

const textsOf = (...events) => newsIn(events).map(({ text }) => text)
const pip = { id: 1, name: 'Pidgey', nickname: 'Pip' }
const grew = { type: 'bond-grew', monster: pip, amount: 1, canNowEvolve: true }
const studied = (task) => ({ type: 'research-done', name: 'Pidgey', task, coins: 20 })
const done = (kind, coins) => ({ type: 'request-completed', request: { wish: { kind }, coins } })
const earned = (achievement) => ({ type: 'achievement-earned', achievement, coins: 20 })

test('several rewards of one kind are told once, with their sum', () => {
  expect(
    textsOf(done('type', 36), earned('first-catch'), done('habitat', 50), earned('streak')),
  ).toEqual([
    '2 requests are done, and Crumb and Pim say thank you! +86 coins',
    'Achievements: First friend and On a roll! +40 coins',
  ])
})

test('growth is told where no catch card or duel result shows it', () => {
  expect(textsOf(grew, studied('evolve'))).toEqual([
    'There is a new field note on Pidgey! +20 coins',
    'Pip is ready to evolve!',
  ])
  expect(textsOf({ type: 'caught' }, grew, studied('win'))).toEqual([])
  expect(textsOf({ type: 'duel-ended' }, grew, studied('win'))).toEqual([])
})

test('a meeting, a little bond and a way that the player chose are not news', () => {
  const opened = { type: 'habitat-opened', habitat: 'lake' }
  expect(textsOf(studied('meet'), { ...grew, canNowEvolve: false })).toEqual([])
  expect(textsOf(opened, { type: 'travelled', to: 'lake' })).toEqual([])
  expect(textsOf(opened)).toEqual(['The way to the Lake is open!'])
})
