import { cardOf } from '@game/duel/cards'
import { startDuel, viewDuel } from '@game/duel/duel'
import { choicesOf } from '@game/duel/forecast'
import { startLesson } from '@game/duel/lessons'
import { position } from '@game/duel/testing/positions'
import { TWIST_IDS, TWISTS } from '@game/duel/twists/twists'
import { builtIn } from '@game/testing/built-in'
import { expect, test } from 'vitest'
import { eventsText, intentText, matchupText, meaningText, resultText } from './narration'
import { twistMeaning, twistState } from './twist-words'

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

test('a forecast tells a Mend apart from the hit that follows it', () => {
  const before = position({}, { health: 10 })
  const [strike] = choicesOf(before, 'trick')
  expect(resultText(before, strike)).toContain('Rival Plain heals 14 and takes 6, leaving 18.')
})

test('a twist is in a hit’s working, and in the telling of the round', () => {
  const before = position({}, { twists: ['tide'], isWild: true })
  const [strike] = choicesOf(before, 'strike')
  expect(meaningText(before, strike, strike.forecast)).toContain('2 (6 power, −4 for Tide)')
  expect(eventsText(before, strike.forecast.events)).toContain(
    'Tide takes off 4. Wild Plain takes 2, leaving 18.',
  )
})

test.each(TWIST_IDS)('the sentence of %s is whole, and has all of its numbers', (id) => {
  const sentence = twistMeaning(id)
  expect(sentence).toMatch(/^[A-Z][^{]*\.$/)
  expect(sentence).not.toMatch(/ [ ,.]/)
  const stated = sentence.match(/\d+/g)?.map(Number) ?? []
  expect(stated).toEqual(expect.arrayContaining(Object.values(TWISTS[id].numbers)))
})

test.each([
  ['tide', 1, 'High tide, 2 rounds'],
  ['tide', 4, 'Low tide, turning'],
  ['echoes', 12, 'Thin Air, then Wind-up'],
])('%s in round %i shows its state', (id, round, label) => {
  expect(twistState(id, round).label).toBe(label)
})
