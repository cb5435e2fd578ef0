import { expect, test } from 'vitest'
import { matchNames } from './match-names'

const match = (files, names) =>
  matchNames(
    files,
    names.map((name) => ({ name })),
  ).map((each) => (each.outcome === 'matched' ? each.owner.name : each.outcome))

test.each([
  ['zoe.JPG', 'Zoé'],
  ['Zoe\u0301.png', 'Zoé'],
  ['mr_mime.jpeg', 'Mr. Mime'],
  ['CatDog.webp', 'Cat/Dog'],
  ['grosse-kroete.png.jpg', 'Große Kroete'],
  ['07 Pip.png', 'Pip'],
  ['Pip - Copy (2).png', 'Pip'],
  ['ヒトカゲ.png', 'ヒトカゲ'],
  ['🐉.png', '🐉'],
  ['???.png', '???'],
])('%s is for %s', (file, name) => {
  expect(match([file], ['Other', name])).toEqual([name])
})

test('the closer likeness wins, in whatever order the files come', () => {
  expect(match(['ève.png', 'eve.png'], ['Eve', 'Ève'])).toEqual(['Ève', 'Eve'])
  expect(match(['Pip (1).png', 'pip.png'], ['Pip'])).toEqual(['taken', 'Pip'])
  expect(match(['Pip (2).png', 'pip_2.png'], ['Pip', 'Pip (2)'])).toEqual(['Pip (2)', 'taken'])
})

test('nothing is guessed', () => {
  expect(match(['eve.png', 'IMG_2041.jpg', '_.png'], ['Éve', 'Ève', '???'])).toEqual([
    'ambiguous',
    'unmatched',
    'unmatched',
  ])
})
