import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { silenceWarnings } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { WriteError } from './disk'
import { TwinFiles } from './twin-files'

const parse = (stored) => (Number.isInteger(stored?.sequence) ? stored : undefined)

function twins() {
  silenceWarnings()
  const folder = scratchFolder()
  const files = new TwinFiles(folder, 'state')
  files.write({ sequence: 1 })
  const fileOf = (copy) => path.join(folder, `state-${copy}.json`)
  /** A folder in a file's place makes every write to it fail. */
  const block = (copy) => {
    rmSync(fileOf(copy))
    mkdirSync(fileOf(copy))
  }
  return { files, fileOf, block, reread: () => new TwinFiles(folder, 'state').read(parse) }
}

test.each(['a', 'b'])('the newer copy wins when it is %s', (copy) => {
  const { fileOf, reread } = twins()
  writeFileSync(fileOf(copy), '{"sequence":2}')
  expect(reread()).toEqual({ sequence: 2 })
})

test.each(['a', 'b'].flatMap((copy) => ['', '{"seq', '\0\0\0', 'null'].map((t) => [copy, t])))(
  'copy %s holding %j loses nothing, and the next write mends it',
  (copy, damage) => {
    const { files, fileOf } = twins()
    writeFileSync(fileOf(copy), damage)
    expect(files.read(parse)).toEqual({ sequence: 1 })
    files.write({ sequence: 2 })
    expect(readFileSync(fileOf(copy), 'utf8')).toBe('{"sequence":2}')
  },
)

test('when the first write fails, the other copy is not touched', () => {
  const { files, block, reread } = twins()
  block('a')
  expect(() => files.write({ sequence: 2 })).toThrow(WriteError)
  expect(reread()).toEqual({ sequence: 1 })
})

test('when the second write fails the value is saved, and its only copy is not risked', () => {
  const { files, block, reread } = twins()
  block('b')
  files.write({ sequence: 2 })
  expect(() => files.write({ sequence: 3 })).toThrow(WriteError)
  expect(reread()).toEqual({ sequence: 2 })
})
