import { expect, it } from 'vitest'
import { shortcutLetter } from './keyboard'

it.each([
  ['QWERTY with Shift', 'Z', 'KeyZ', 'z'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Greek', 'σ', 'KeyS', 's'],
])('reads a shortcut on %s', (_layout, key, code, letter) => {
  expect(shortcutLetter({ key, code })).toBe(letter)
})
