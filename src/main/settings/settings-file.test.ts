import { DEFAULT_KEYS } from '@shared/commands'
import { DEFAULT_SETTINGS } from '@shared/settings'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf, editFile, holdOpen, silenceWarnings } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { SettingsFile } from './settings-file'

test('settings start as the defaults and are kept', () => {
  const userData = scratchFolder()
  expect(new SettingsFile(userData).settings).toEqual(DEFAULT_SETTINGS)
  new SettingsFile(userData).save({ ...DEFAULT_SETTINGS, theme: 'night' })
  expect(new SettingsFile(userData).settings.theme).toBe('night')
})

test('one impossible or missing setting costs none of the others', () => {
  const userData = scratchFolder()
  const settings = { textSize: 9000, theme: 'night', keys: { up: ['KeyI', null] } }
  const stored = JSON.stringify({ format: 1, sequence: 1, settings })
  writeFileSync(path.join(userData, 'settings-a.json'), stored)
  expect(new SettingsFile(userData).settings).toEqual({
    ...DEFAULT_SETTINGS,
    theme: 'night',
    keys: { ...DEFAULT_KEYS, up: ['KeyI', null] },
  })
})

test.each([
  ['restored', ['a'], 'night'],
  ['reset', ['a', 'b'], DEFAULT_SETTINGS.theme],
])('damaged settings are %s, and set aside', (news, copies, theme) => {
  const userData = scratchFolder()
  new SettingsFile(userData).save({ ...DEFAULT_SETTINGS, theme: 'night' })
  for (const copy of copies) writeFileSync(path.join(userData, `settings-${copy}.json`), '\0')
  expect(new SettingsFile(userData)).toMatchObject({ news, settings: { theme } })
  expect(contentsOf(userData)['settings-a.json.damaged-1']).toBe('\0')
  expect(new SettingsFile(userData).news).toBeUndefined()
})

test('a newer version’s settings are used as far as they are understood, and never written', () => {
  const userData = scratchFolder()
  const stored = JSON.stringify({ format: 99, sequence: 1, settings: { theme: 'night' } })
  writeFileSync(path.join(userData, 'settings-a.json'), stored)
  const file = new SettingsFile(userData)
  file.save({ ...file.settings, muted: true })
  expect(file).toMatchObject({ news: 'newer-version', settings: { theme: 'night', muted: true } })
  expect(contentsOf(userData)).toEqual({ 'settings-a.json': stored })
})

function savedSettings() {
  silenceWarnings()
  const userData = scratchFolder()
  const file = new SettingsFile(userData)
  file.save({ ...DEFAULT_SETTINGS, theme: 'night' })
  return { userData, file, twin: (copy) => path.join(userData, `settings-${copy}.json`) }
}

test.each(['a', 'b'])('a changed value in copy %s loses to its twin', (copy) => {
  const { userData, twin } = savedSettings()
  editFile(twin(copy), '"night"', '"day"')
  expect(new SettingsFile(userData)).toMatchObject({
    news: 'restored',
    settings: { theme: 'night' },
  })
})

test('settings are saved while one copy is held', () => {
  const { userData, file, twin } = savedSettings()
  holdOpen(twin('a'))
  file.save({ ...file.settings, muted: true })
  expect(new SettingsFile(userData)).toMatchObject({ news: undefined, settings: { muted: true } })
})

test('a change is saved after later settings have arrived from elsewhere', () => {
  const { userData, file } = savedSettings()
  new SettingsFile(userData).save(DEFAULT_SETTINGS)
  file.save({ ...file.settings, muted: true })
  expect(new SettingsFile(userData).settings.muted).toBe(true)
})
