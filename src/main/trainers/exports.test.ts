import { t } from '@shared/translator'
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeRosterFile } from '../rosters/roster-files'
import { SaveFormat } from '../formats/migrations'
import { readTrainerFile, writeTrainerFile } from '../formats/trainer-file'
import { contentsOf, fillDisk, holdOpen, trainerOnDisk } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'

const wholeTrainer = () => trainerOnDisk().service.openSave.whole()
const exportTrainer = (file, whole) => writeTrainerFile(file, whole, new SaveFormat())

function earlierExport() {
  const folder = scratchFolder()
  const file = path.join(folder, 'export')
  writeFileSync(file, 'Earlier')
  return { folder, file }
}

describe.each([
  ['export-failed', exportTrainer],
  ['roster-not-exported', (file, { roster }) => writeRosterFile(file, roster)],
])('an export that can end in %s', (code, write) => {
  test('says that a short write was short, and keeps the earlier file', async () => {
    const whole = wholeTrainer()
    const { folder, file } = earlierExport()
    fillDisk()
    expect((await write(file, whole)).error).toEqual({ code, cause: t('diskCauses.short') })
    expect(contentsOf(folder)).toEqual({ export: 'Earlier' })
  })

  test('says that a held file is held, and that a missing folder is missing', async () => {
    const whole = wholeTrainer()
    const { folder, file } = earlierExport()
    holdOpen(file)
    expect((await write(file, whole)).error).toEqual({ code, cause: t('diskCauses.held') })
    const lost = path.join(folder, 'gone', 'export')
    expect((await write(lost, whole)).error).toEqual({ code, cause: t('diskCauses.missing') })
    expect(contentsOf(folder)).toEqual({ export: 'Earlier' })
  })

  test('takes the longest name that a file can have', async () => {
    const folder = scratchFolder()
    const name = 'n'.repeat(255)
    expect((await write(path.join(folder, name), wholeTrainer())).ok).toBe(true)
    expect(readdirSync(folder)).toEqual([name])
  })
})

test.each([
  ['trainer-file-too-large', () => ({ name: 'n'.repeat(32 * 2 ** 20) })],
  ['export-failed', () => ({ game: null })],
])('a trainer that would not import gives %s, and keeps the earlier file', (code, change) => {
  const whole = wholeTrainer()
  const { folder, file } = earlierExport()
  const trainer = { ...whole.trainer, ...change() }
  expect(exportTrainer(file, { ...whole, trainer }).error.code).toBe(code)
  expect(contentsOf(folder)).toEqual({ export: 'Earlier' })
})

test('an export keeps what was chosen for its monsters, and a damaged look costs only that', () => {
  const look = { plan: 'frog', stage: 'baby', colours: Array(4).fill('#ffffff') }
  const chosen = { look, description: 'Hums.', signature: 'soak', trick: 'mend' }
  const whole = wholeTrainer()
  const [first, second, ...rest] = whole.roster
  const roster = [{ ...first, ...chosen }, { ...second, look: { plan: 7 } }, ...rest]
  const { file } = earlierExport()
  exportTrainer(file, { ...whole, roster })
  expect(readTrainerFile(file, new SaveFormat()).value.roster).toEqual(roster.with(1, second))
})
