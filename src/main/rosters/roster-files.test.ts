import { builtIn } from '@game/testing/built-in'
import { readRoster } from '@shared/roster-files/read-roster'
import { mkdirSync, readdirSync, truncateSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { exportFileName, pastedFile, readRosterFile, writeRosterFile } from './roster-files'
import { EXAMPLES, templateAdvice } from './template'

it.each([
  ['Zoé’s pond', 'Zoé’s pond.csv'],
  ['../a/b: c?', '_a_b_ c_.csv'],
  ['con', 'con_.csv'],
  ['LPT1.old', 'LPT1_.old.csv'],
  ['a\u202Evsc.exe', 'a_vsc.exe.csv'],
  ['猫'.repeat(80), `${'猫'.repeat(64)}.csv`],
  ['...', 'Roster.csv'],
])('suggests a safe file name for %s', (name, file) => {
  expect(exportFileName(name, 'csv')).toBe(file)
})

it.each(['csv', 'xlsx'])('exports a .%s file that imports as the same roster', async (format) => {
  const file = path.join(scratchFolder(), `out.${format}`)
  expect((await writeRosterFile(file, builtIn.monsters, format)).value).toBe(`out.${format}`)
  const { bytes } = (await readRosterFile(file)).value
  expect((await readRoster(bytes)).value).toEqual(builtIn.monsters)
})

it('leaves nothing behind when an export fails', async () => {
  const folder = scratchFolder()
  mkdirSync(path.join(folder, 'taken.csv'))
  const { error } = await writeRosterFile(path.join(folder, 'taken.csv'), builtIn.monsters, 'csv')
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

it('writes a template that imports as its examples', async () => {
  const file = path.join(scratchFolder(), 'template.xlsx')
  await writeRosterFile(file, EXAMPLES, 'xlsx', templateAdvice())
  expect((await readRoster((await readRosterFile(file)).value.bytes)).value).toEqual(EXAMPLES)
})

it('takes pasted cells, but no other text', async () => {
  const { bytes } = pastedFile('Zoé, Jr\tBug\t1,125\t2\r\n').value
  expect((await readRoster(bytes)).value).toEqual([
    { name: 'Zoé, Jr', type: 'Bug', strength: 1125, rarity: 2 },
  ])
  expect(pastedFile('hello').error.code).toBe('roster-nothing-copied')
  expect(pastedFile('é\t'.repeat(7 << 20)).error.code).toBe('roster-too-large')
})
