import { expect, it } from 'vitest'
import { ACTIONS, NUMBERS } from '../../duel/moves'

// The wardens say these in words. When one changes, reword the scene in every language.
it('keeps the rules that the wardens teach', () => {
  expect({
    'fields-test': [NUMBERS.guardDivisor],
    'lake-test': [ACTIONS.strike.earns, ACTIONS.burn.costs, NUMBERS.mostSparks],
    'caves-test': [ACTIONS.swap.grants],
    'ridge-test': [ACTIONS.swap.earns],
    'marsh-test': [ACTIONS.rally.costs],
    'summit-test': [NUMBERS.matchup, ACTIONS.burn.matchupTimes, NUMBERS.duskRound],
  }).toEqual({
    'fields-test': [3],
    'lake-test': [1, 3, 5],
    'caves-test': ['poise'],
    'ridge-test': [3],
    'marsh-test': [0],
    'summit-test': [3, 2, 16],
  })
})
