import { DEFAULT_KEYS } from '@shared/commands'
import { DEFAULT_SETTINGS } from '@shared/settings'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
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
