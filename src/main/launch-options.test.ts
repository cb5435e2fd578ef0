import { expect, test } from 'vitest'
import { readLaunchOptions } from './launch-options'

const read = (args) => readLaunchOptions(args, ['en', 'pt-BR'])

test.each([
  [['.', '--seed', '7'], { seed: 7 }],
  [['--no-sandbox', '--seed=0', '.'], { seed: 0 }],
  [['--user-data-dir=a b'], { userData: 'a b' }],
  [['--user-data-dir', 'here', '--inspect=0'], { userData: 'here' }],
  [['.'], {}],
  [['--seed=x', '-h'], { print: 'help' }],
  [['.', '--version'], { print: 'version' }],
])('%j is understood', (args, options) => {
  expect(read(args).value).toEqual(options)
})

test.each(['--seed', '--seed=', '--seed=x', '--seed=1.5', '--seed=-1', '--seed=4294967296'])(
  '%s is refused',
  (flag) => expect(read([flag]).error).toMatch(/^--seed takes a whole number from 0 to 4294967295/),
)

test.each(['pt-BR', 'PT-br', 'pt_BR'])('--language %s is Brazilian Portuguese', (code) => {
  expect(read(['--language', code]).value).toEqual({ language: 'pt-BR' })
})

test.each(['--language', '--language=', '--language=tlh', '--language=../en'])(
  '%s is refused with the choices',
  (flag) => expect(read([flag]).error).toBe('--language takes one of these: en, pt-BR.'),
)
