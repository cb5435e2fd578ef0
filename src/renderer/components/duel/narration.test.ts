import { cardOf } from '@game/duel/cards'
import { startDuel, viewDuel } from '@game/duel/duel'
import { startLesson } from '@game/duel/lessons'
import { builtIn } from '@game/testing/built-in'
import { expect, test } from 'vitest'
import { intentText, matchupText, meaningText } from './narration'

test.each([
  ['Rattata', 'Pidgeotto', /Rattata.*Pidgeotto.* are strong against each other/],
  ['Squirtle', 'Charmander', /Squirtle.* is strong against .*Charmander/],
  ['Charmander', 'Squirtle', /Squirtle.* is strong against .*Charmander/],
])('the matchup of %s and %s says who hits harder', (own, other, words) => {
  const teams = [own, other].map((name) => [cardOf(builtIn, name)])
  const { position } = viewDuel(startDuel(teams, 'greedy'))
  expect(matchupText(position, 0, position.sides[0].team[0])).toMatch(words)
})

test.each([
  ['snare', true],
  ['guard', false],
])('a result in the lesson "%s" owns up to burning: %s', (lesson, isBurning) => {
  const { position, choices } = viewDuel(startLesson(lesson, builtIn))
  const [strike] = choices
  expect(meaningText(position, strike, strike.forecast).includes('burning')).toBe(isBurning)
})

test.each([
  ['Squirtle', /shows .?Mend.?, to heal 14\./],
  ['Nidoran♂', /shows .?Thorns.?, to return 3\./],
])('the trick that %s shows is spoken with its number', (name, words) => {
  const team = [cardOf(builtIn, name)]
  const { position, choices } = viewDuel(startDuel([team, team], null))
  const trick = choices.find(({ move }) => move === 'trick')
  expect(intentText(position, trick)).toMatch(words)
})
