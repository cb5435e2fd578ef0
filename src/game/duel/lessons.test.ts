import { describe, expect, test } from 'vitest'
import { playMove, viewDuel } from './duel'
import { LESSON_IDS, LESSONS, startLesson } from './lessons'
import { duelSchema } from './schema'
import { roster } from './testing/positions'

const play = (duel, move) => playMove(duel, move, duel.moves.length).value.state

/** Every answer from which some line wins, by trying them all. */
function winningMoves(duel) {
  return viewDuel(duel)
    .choices.filter(({ forecast, move }) => {
      if (!forecast || forecast.outcome !== null) return forecast?.outcome === 0
      return winningMoves(play(duel, move)).length > 0
    })
    .map(({ move }) => move)
}

describe.each(LESSON_IDS)('the lesson on %s', (id) => {
  const lesson = duelSchema.parse(startLesson(id, roster))
  const { solution } = LESSONS[id]

  test('is won by its idea', () => {
    expect(viewDuel(solution.reduce(play, lesson)).outcome).toBe(0)
  })

  test('can be won by no line that starts otherwise', () => {
    expect(winningMoves(lesson)).toEqual([solution[0]])
  })
})
