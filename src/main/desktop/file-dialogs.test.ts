import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { FileDialogs } from './file-dialogs'

vi.mock('electron', () => ({ app: { getPath: (name) => name } }))

test('a dialog opens in Documents, and then where a file was last chosen', async () => {
  const answers = [path.join('stick', 'in.csv'), undefined, undefined]
  const choose = vi.fn(async () => answers.shift())
  const window = { chooseFileToOpen: choose, chooseFileToSave: choose }
  const dialogs = new FileDialogs(window, { import: { title: 'In' }, export: { title: 'Out' } })
  await dialogs.chooseImport()
  await dialogs.chooseExport('out.csv')
  await dialogs.chooseImport()
  expect(choose.mock.calls.flat()).toEqual([
    { title: 'In', defaultPath: 'documents' },
    { title: 'Out', defaultPath: path.join('stick', 'out.csv') },
    { title: 'In', defaultPath: 'stick' },
  ])
})
