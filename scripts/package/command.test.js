import { execFileSync } from 'node:child_process'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../src/main/testing/scratch'
import { manifest } from '../setup/manifest.js'
import { ROOT } from '../setup/run.js'

/** Runs `grassy-fields` from a copy that has neither a build nor Electron. */
async function answerTo(flag) {
  const copy = scratchFolder()
  for (const part of ['package.json', 'bin', 'resources', 'scripts/setup']) {
    await cp(path.join(ROOT, part), path.join(copy, part), { recursive: true })
  }
  const command = path.join(copy, manifest.bin['grassy-fields'])
  return execFileSync(process.execPath, [command, flag], { encoding: 'utf8' })
}

test.each(['--version', '-v'])('%s prints the version', async (flag) => {
  expect(await answerTo(flag)).toBe(`${manifest.version}\n`)
})

test.each(['--help', '-h'])('%s lists the options', async (flag) => {
  expect(await answerTo(flag)).toMatch(/^Usage: grassy-fields.*--seed.*--user-data-dir/s)
})
