import { builtIn } from '@game/testing/built-in'
import { readRoster } from '@shared/roster-files/read-roster'
import { mkdirSync, readdirSync, truncateSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { exportFileName, readRosterFile, writeRosterFile } from './roster-files'

it.each([
  ['Zoé’s pond', 'Zoé’s pond.csv'],
  ['../a/b: c?', '_a_b_ c_.csv'],
  ['con', 'con_.csv'],
  ['LPT1.old', 'LPT1_.old.csv'],
  ['a\u202Evsc.exe', 'a_vsc.exe.csv'],
  ['猫'.repeat(80), `${'猫'.repeat(64)}.csv`],
  ['...', 'Roster.csv'],
])('suggests a safe file name for %s', (name, file) => {
  expect(exportFileName(name)).toBe(file)
})

it('exports a file that imports as the same roster', async () => {
  const file = path.join(scratchFolder(), 'out.csv')
  expect((await writeRosterFile(file, builtIn.monsters)).value).toBe('out.csv')
  const { bytes } = (await readRosterFile(file)).value
  expect((await readRoster(bytes)).value).toEqual(builtIn.monsters)
})

it('leaves nothing behind when an export fails', async () => {
  const folder = scratchFolder()
  mkdirSync(path.join(folder, 'taken.csv'))
  const { error } = await writeRosterFile(path.join(folder, 'taken.csv'), builtIn.monsters)
  expect(error.code).toBe('roster-not-exported')
  expect(readdirSync(folder)).toEqual(['taken.csv'])
})

it('refuses a missing file and an oversized one', async () => {
  const file = path.join(scratchFolder(), 'big.csv')
  expect((await readRosterFile(file)).error.code).toBe('roster-unreadable')
  writeFileSync(file, '')
  truncateSync(file, 21 * 1024 * 1024)
  expect((await readRosterFile(file)).error.code).toBe('roster-too-large')
})
