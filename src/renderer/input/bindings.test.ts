import { COMMANDS, DEFAULT_KEYS } from '@shared/commands'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { commandFor, rebind } from './bindings'

test('a free key replaces the old one', () => {
  const keys = rebind(DEFAULT_KEYS, 'up', 1, 'KeyI').value
  expect([commandFor(keys, 'KeyI'), commandFor(keys, 'KeyW')]).toEqual(['up', undefined])
})

test('a key that is taken is exchanged', () => {
  expect(rebind(DEFAULT_KEYS, 'up', 1, 'KeyS').value).toMatchObject({
    up: ['ArrowUp', 'KeyS'],
    down: ['ArrowDown', 'KeyW'],
  })
})

test("a command's only key is not taken away", () => {
  expect(rebind(DEFAULT_KEYS, 'pause', 1, 'KeyM').error).toEqual({ code: 'only-key', of: 'mute' })
})

test.each(['Tab', 'F11', 'AltLeft', 'MetaRight', ''])('%j is reserved', (code) => {
  expect(rebind(DEFAULT_KEYS, 'up', 0, code).error.code).toBe('reserved')
})

test('after any changes, every command has a key and no key has two commands', () => {
  const codes = ['KeyI', ...Object.values(DEFAULT_KEYS).flat().filter(Boolean)]
  const change = fc.tuple(
    fc.constantFrom(...COMMANDS),
    fc.constantFrom(0, 1),
    fc.constantFrom(...codes),
  )
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
      const keys = changes.reduce(
        (before, each) => rebind(before, ...each).value ?? before,
        DEFAULT_KEYS,
      )
      const bound = Object.values(keys).flat().filter(Boolean)
      expect(new Set(bound).size).toBe(bound.length)
      expect(COMMANDS.filter((command) => !keys[command].some(Boolean))).toEqual([])
    }),
  )
})
