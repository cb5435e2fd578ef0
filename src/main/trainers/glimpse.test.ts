import { DEFAULT_SETTINGS } from '@shared/settings'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { keepGlimpse, readGlimpse } from './glimpse'

const GLIMPSE = {
  settings: DEFAULT_SETTINGS,
  trainers: [{ id: 'one', name: 'Ray', rules: 'classic', party: [], playedAt: 5 }],
}

function kept() {
  const userData = scratchFolder()
  const at = (name) => path.join(userData, name)
  mkdirSync(at('saves/one'), { recursive: true })
  for (const name of ['saves/one/state-a.json', 'settings-a.json']) writeFileSync(at(name), '{}')
  keepGlimpse(userData, '1.0.0', GLIMPSE)
  return { userData, at }
}

test('a glimpse is read as it was kept, by the same version alone', () => {
  const { userData, at } = kept()
  writeFileSync(at('window.json'), '{}')
  expect(readGlimpse(userData, '1.0.0')).toEqual(GLIMPSE)
  expect(readGlimpse(userData, '1.0.1')).toBeUndefined()
})

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))

test.each([
  ['a state changes', (at) => writeFileSync(at('saves/one/state-a.json'), '{ }')],
  ['a state goes', (at) => rmSync(at('saves/one/state-a.json'))],
  ['a trainer comes', (at) => mkdirSync(at('saves/two'))],
  ['all saves go', (at) => rmSync(at('saves'), { recursive: true })],
  ['the settings change', (at) => writeFileSync(at('settings-b.json'), '{}')],
  ['it is altered', (at) => edit(at('title-cache.json'), 'settings', 'sittings')],
  ['it is cut short', (at) => edit(at('title-cache.json'), /.{9}$/, '')],
  ['it is null', (at) => writeFileSync(at('title-cache.json'), 'null')],
  ['it goes', (at) => rmSync(at('title-cache.json'))],
])('there is none when %s', (_what, change) => {
  const { userData, at } = kept()
  change(at)
  expect(readGlimpse(userData, '1.0.0')).toBeUndefined()
})
