import { expect, test } from 'vitest'
import { readLaunchOptions } from './launch-options'

test.each([
  [['.', '--seed', '7'], { seed: 7 }],
  [['--no-sandbox', '--seed=0', '.'], { seed: 0 }],
  [['--user-data-dir=a b'], { userData: 'a b' }],
  [['--user-data-dir', 'here', '--inspect=0'], { userData: 'here' }],
  [['.'], {}],
  [['--seed=x', '-h'], { print: 'help' }],
  [['.', '--version'], { print: 'version' }],
])('%j is understood', (args, options) => {
  expect(readLaunchOptions(args).value).toEqual(options)
})

test.each(['--seed', '--seed=', '--seed=x', '--seed=1.5', '--seed=-1', '--seed=4294967296'])(
  '%s is refused',
  (flag) => expect(readLaunchOptions([flag]).error).toBe('bad-seed'),
)

test('--language takes a language that the game has, and passes over any other', () => {
  const chosen = (code) => readLaunchOptions(['--language', code]).value.language
  expect(['en-XA', 'en', 'tlh'].map(chosen)).toEqual(['en-XA', 'en', undefined])
})
