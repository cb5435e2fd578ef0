import { roster } from '@game/adventure/testing/games'
import { cardOf } from '@game/duel/cards'
import { expect, test } from 'vitest'
import { matchupLines } from './card-words'

const linesOf = (name, ...opponents) =>
  matchupLines(
    cardOf(roster, name),
    opponents.map((each) => cardOf(roster, each)),
  )

test('an opponent is named once, also where each type beats the other', () => {
  expect(linesOf('Pidgey', 'Ditto', 'Machop')).toEqual({
    both: 'Both sides hit harder against Ditto.',
    bad: 'Weak against Machop.',
  })
  expect(linesOf('Squirtle', 'Onix')).toEqual({ good: 'Strong against Onix.' })
})
