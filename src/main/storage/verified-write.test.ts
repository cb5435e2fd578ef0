import { t } from '@shared/translator'
import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { contentsOf } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { writeVerified } from './verified-write'

afterEach(() => vi.restoreAllMocks())

test.each([
  ['EPERM', 'denied'],
  ['EACCES', 'denied'],
  ['EROFS', 'readOnlyDisk'],
  ['ENOSPC', 'full'],
])(
  'a folder that passes `access` but answers %s is refused at once, with no path',
  (code, cause) => {
    const folder = scratchFolder()
    const open = vi.spyOn(fs, 'openSync').mockImplementation((file) => {
      throw Object.assign(new Error(`${code}: open '${file}'`), { code, syscall: 'open' })
    })
    const write = () => writeVerified(path.join(folder, 'file'), 'Text')
    expect(write).toThrow(expect.objectContaining({ message: t(`diskCauses.${cause}`) }))
    expect(open).toHaveBeenCalledOnce()
  },
)

test.runIf(process.platform !== 'win32')('the folder is flushed once the file is in it', () => {
  const folder = scratchFolder()
  const whenFlushed = []
  vi.spyOn(fs, 'fsyncSync').mockImplementation((handle) => {
    if (fs.fstatSync(handle).isDirectory()) whenFlushed.push(contentsOf(folder))
  })
  writeVerified(path.join(folder, 'file'), 'Text')
  expect(whenFlushed).toEqual([{ file: 'Text' }])
})

test('a folder that can’t be flushed costs no write', () => {
  const folder = scratchFolder()
  vi.spyOn(fs, 'fsyncSync').mockImplementation((handle) => {
    if (fs.fstatSync(handle).isDirectory()) throw new Error('EINVAL')
  })
  writeVerified(path.join(folder, 'file'), 'Text')
  expect(contentsOf(folder)).toEqual({ file: 'Text' })
})
