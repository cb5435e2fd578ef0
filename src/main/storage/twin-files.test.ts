import fs, { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  contentsOf,
  editFile,
  fillDisk,
  holdOpen,
  silenceWarnings,
  stopTimers,
} from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { OvertakenError, TwinFiles } from './twin-files'

const parse = (stored) => (Number.isInteger(stored?.sequence) ? stored : undefined)

function twins() {
  silenceWarnings()
  const folder = scratchFolder()
  const files = new TwinFiles(folder, 'state')
  files.write({ sequence: 1, coins: 5 })
  const fileOf = (copy) => path.join(folder, `state-${copy}.json`)
  const sequences = () => ['a', 'b'].map((copy) => JSON.parse(readFileSync(fileOf(copy))).sequence)
  const reread = () => new TwinFiles(folder, 'state').survey(parse).choice
  return { folder, files, fileOf, sequences, reread }
}

describe.each(['a', 'b'])('copy %s', (copy) => {
  test('wins when it is the newer', () => {
    const { fileOf, reread } = twins()
    writeFileSync(fileOf(copy), '{"sequence":2}')
    expect([reread().best.value, reread().news]).toEqual([{ sequence: 2 }, undefined])
  })

  test.each(['', '{"seq', '\0\0\0', 'null'])(
    'holding %j is set aside by the next write',
    (damage) => {
      const { folder, files, fileOf, sequences, reread } = twins()
      writeFileSync(fileOf(copy), damage)
      expect(reread().best.value.sequence).toBe(1)
      files.write({ sequence: 2 })
      expect(sequences()).toEqual([2, 2])
      expect(contentsOf(folder)[`state-${copy}.json.damaged-1`]).toBe(damage)
    },
  )

  test.each([
    ['"coins":5', '"coins":9'],
    ['"sequence":1', '"sequence":7'],
  ])('loses by its checksum when %s is changed', (from, to) => {
    const { fileOf, reread } = twins()
    editFile(fileOf(copy), from, to)
    expect(reread()).toMatchObject({ best: { value: { sequence: 1, coins: 5 } }, news: 'restored' })
  })

  test.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    [
      'another layout',
      (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'),
    ],
  ])('saved again with %s is the same copy', (_name, resave) => {
    const { folder, files, fileOf, reread } = twins()
    writeFileSync(fileOf(copy), resave(readFileSync(fileOf(copy), 'utf8')))
    expect(reread().news).toBeUndefined()
    files.write({ sequence: 2 })
    expect(Object.keys(contentsOf(folder))).toHaveLength(2)
  })

  test('while held costs no write and stalls only the first, and is mended once it is free', () => {
    stopTimers()
    const { files, fileOf, sequences, reread } = twins()
    const release = holdOpen(fileOf(copy))
    files.write({ sequence: 2 })
    const wait = vi.spyOn(Atomics, 'wait')
    onTestFinished(() => wait.mockRestore())
    files.write({ sequence: 3 })
    expect(wait).not.toHaveBeenCalled()
    vi.advanceTimersByTime(2000)
    expect([sequences().sort(), reread().best.value.sequence]).toEqual([[1, 3], 3])

    release()
    vi.advanceTimersByTime(30_000)
    expect(sequences()).toEqual([3, 3])
  })

  test('is kept when another program has put other work there', () => {
    const { folder, files, fileOf } = twins()
    writeFileSync(fileOf(copy), '{"sequence":1,"coins":8}')
    files.write({ sequence: 2 })
    expect(contentsOf(folder)[`state-${copy}.conflict-1.json`]).toBe('{"sequence":1,"coins":8}')
  })

  test('stops a write when another program has put later work there', () => {
    const { files, fileOf, sequences } = twins()
    writeFileSync(fileOf(copy), '{"sequence":5}')
    expect(() => files.write({ sequence: 2 })).toThrow(OvertakenError)
    expect(sequences().sort()).toEqual([1, 5])
  })
})

test('copies that agree are trusted, whatever their checksums say', () => {
  const { fileOf, reread } = twins()
  for (const copy of 'ab') editFile(fileOf(copy), '"coins":5', '"coins":9')
  expect([reread().best.value.coins, reread().news]).toEqual([9, undefined])
})

test('a held copy is not written again into a folder that has been moved away', () => {
  stopTimers()
  const { folder, files, fileOf } = twins()
  const release = holdOpen(fileOf('a'))
  files.write({ sequence: 2 })
  release()
  for (const copy of 'ab') fs.rmSync(fileOf(copy))
  vi.advanceTimersByTime(30_000)
  expect(contentsOf(folder)).toEqual({})
})

test.each([
  ['Another program is using the file.', ({ fileOf }) => holdOpen(fileOf('a'), fileOf('b'))],
  ['The disk is full', fillDisk],
])('when neither takes a write, both stay as they were: %s', (cause, spoil) => {
  const twin = twins()
  const before = contentsOf(twin.folder)
  spoil(twin)
  expect(() => twin.files.write({ sequence: 2 })).toThrow(cause)
  expect(contentsOf(twin.folder)).toEqual(before)
})

test('a moment’s hold is waited out, even after a write that failed', () => {
  const { files, fileOf, sequences } = twins()
  const makeRoom = fillDisk()
  expect(() => files.write({ sequence: 2 })).toThrow('The disk is full')
  makeRoom()
  const release = holdOpen(fileOf('a'), fileOf('b'))
  const wait = vi.spyOn(Atomics, 'wait').mockImplementation(release)
  onTestFinished(() => wait.mockRestore())
  files.write({ sequence: 2 })
  expect(sequences()).toEqual([2, 2])
})

test.runIf(process.platform !== 'win32')('the folder is flushed once both are in it', () => {
  const { files, sequences } = twins()
  const whenFlushed = []
  const flush = vi.spyOn(fs, 'fsyncSync').mockImplementation((handle) => {
    if (fs.fstatSync(handle).isDirectory()) whenFlushed.push(sequences())
  })
  onTestFinished(() => flush.mockRestore())
  files.write({ sequence: 2 })
  expect(whenFlushed).toEqual([[2, 2]])
})
