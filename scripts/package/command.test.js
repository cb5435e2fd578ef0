import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../src/main/testing/scratch'
import { manifest } from '../setup/manifest.js'
import { ROOT } from '../setup/run.js'

/** Runs `grassy-fields` from a copy that has neither a build nor Electron. */
function answerTo(flag) {
  const copy = scratchFolder()
  for (const part of ['package.json', 'bin', 'resources', 'scripts/setup']) {
    cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true })
  }
  const command = path.join(copy, manifest.bin['grassy-fields'])
  return execFileSync(process.execPath, [command, flag], { encoding: 'utf8' })
}

test.each(['--version', '-v'])('%s prints the version', (flag) => {
  expect(answerTo(flag)).toBe(`${manifest.version}\n`)
})

test.each(['--help', '-h'])('%s lists the options', (flag) => {
  expect(answerTo(flag)).toMatch(/^Usage: grassy-fields.*--seed.*--user-data-dir/s)
})
