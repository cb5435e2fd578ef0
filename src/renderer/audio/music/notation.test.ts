import { expect, test } from 'vitest'
import { readScore } from './notation'

const read = (chords, melody) => readScore({ key: 'F', metre: '2/4' }, { chords, melody })

test('reads notes, holds across a bar line, and rests', () => {
  expect(read('F | C', 'C4 . Bb4 - | - F#5 . .').melody).toEqual([
    { pitch: 60, step: 0, steps: 1 },
    { pitch: 70, step: 2, steps: 3 },
    { pitch: 78, step: 5, steps: 1 },
  ])
})

test('shares a bar between its chords, and reads a bass note after a slash', () => {
  expect(read('Gm7 C/E', '. . . .').chords).toEqual([
    { step: 0, steps: 2, root: 7, bass: 7, tones: [7, 10, 2, 5] },
    { step: 2, steps: 2, root: 0, bass: 4, tones: [0, 4, 7] },
  ])
})

test.each([
  ['F', 'C4 - -', '"C4 - -" does not fill its bar'],
  ['F', 'H4 - - -', '"H" is not a note'],
  ['Fdim9', 'C4 - - -', '"Fdim9" is not a chord'],
  ['F | C', 'C4 - - -', 'The chords and the melody differ in length'],
])('refuses %s under %s', (chords, melody, message) => {
  expect(() => read(chords, melody)).toThrow(message)
})
