import { expect, test } from 'vitest'
import { DEFAULT_KEYS } from './commands'
import { salvageSettings } from './settings-schema'

test('a new command gets its usual key, unless the player has given that to another', () => {
  expect(salvageSettings({ keys: { up: ['KeyI', null] } }).keys.dismiss).toEqual(
    DEFAULT_KEYS.dismiss,
  )
  expect(salvageSettings({ keys: { up: ['KeyX', null] } }).keys).toMatchObject({
    up: ['KeyX', null],
    dismiss: [null, null],
  })
})
