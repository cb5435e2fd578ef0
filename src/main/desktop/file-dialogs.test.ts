import { app } from 'electron'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { FileDialogs } from './file-dialogs'

vi.mock('electron', () => ({ default: {}, app: { getPath: vi.fn((name) => name) } }))
vi.mock('./log', () => ({ log: { warn: vi.fn() } }))

const KIND = {
  name: 'files.pictures',
  extensions: ['csv', 'txt'],
  importTitle: 'files.open',
  exportTitle: 'files.save',
}

function answering(...answers) {
  const choose = vi.fn(async () => answers.shift())
  const ask = vi.fn()
  const dialogs = new FileDialogs({ chooseFileToOpen: choose, chooseFileToSave: choose, ask }, KIND)
  return { dialogs, ask, shown: (option) => choose.mock.calls.map(([options]) => options[option]) }
}

test('a dialog opens in Documents, and then where a file was last chosen', async () => {
  const { dialogs, shown } = answering(path.join('stick', 'in.csv'))
  await dialogs.chooseImport()
  expect(await dialogs.chooseExport('out.csv')).toBeUndefined()
  await dialogs.chooseImport()
  expect(shown('title')).toEqual(['Open', 'Save', 'Open'])
  expect(shown('defaultPath')).toEqual(['documents', path.join('stick', 'out.csv'), 'stick'])
})

test('both dialogs open when Documents is missing, and offer all files', async () => {
  const fail = () => {
    throw new Error("Failed to get 'documents' path")
  }
  app.getPath.mockImplementationOnce(fail).mockImplementationOnce(fail)
  const { dialogs, shown } = answering()
  await dialogs.chooseImport()
  await dialogs.chooseExport('out.csv')
  expect(shown('defaultPath')).toEqual([undefined, 'out.csv'])
  const all = { name: 'All files', extensions: ['*'] }
  expect(shown('filters')).toEqual([
    [{ name: 'PNG pictures', extensions: ['csv', 'txt'] }, all],
    [{ name: 'PNG pictures', extensions: ['csv'] }, all],
  ])
})

test.each([
  ['pond', 'pond.csv'],
  ['pond v1.2', 'pond v1.2.csv'],
  ['csv', 'csv.csv'],
  ['pond.CSV', 'pond.CSV'],
  ['pond.txt', 'pond.txt'],
])('an export named %s is written to %s', async (typed, written) => {
  const folder = scratchFolder()
  const { dialogs, ask } = answering(path.join(folder, typed))
  expect(await dialogs.chooseExport('out.csv')).toBe(path.join(folder, written))
  expect(ask).not.toHaveBeenCalled()
})

test('an added ending replaces a file only when the player says so', async () => {
  const typed = path.join(scratchFolder(), 'pond')
  const file = `${typed}.csv`
  writeFileSync(file, 'Earlier')
  const { dialogs, ask, shown } = answering(typed, undefined, typed, file)

  ask.mockImplementationOnce(async ({ cancelId }) => cancelId)
  expect(await dialogs.chooseExport('out.csv')).toBeUndefined()
  expect(ask.mock.lastCall[0].message).toContain('pond.csv')
  expect(shown('defaultPath')[1]).toBe(file)

  ask.mockImplementationOnce(async ({ buttons }) => buttons.indexOf('Replace'))
  expect(await dialogs.chooseExport('out.csv')).toBe(file)

  // The system has already asked about a name that was typed whole.
  expect(await dialogs.chooseExport('out.csv')).toBe(file)
  expect(ask).toHaveBeenCalledTimes(2)
})
