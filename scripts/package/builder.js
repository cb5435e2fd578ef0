import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { ROOT, run, tool } from '../setup/run.js'

export const DIST = path.join(ROOT, 'dist')

const SIGNING_VARIABLE = /^(WIN_CSC|CSC|APPLE|AZURE)_/

/** A workflow passes a missing secret as '', which electron-builder would take for a file name. */
export const withoutEmptySecrets = (env) =>
  Object.fromEntries(
    Object.entries(env).filter(([name, value]) => value || !SIGNING_VARIABLE.test(name)),
  )

const command = (args) =>
  tool('electron-builder', ['--config', 'electron-builder.config.js', '--publish=never', ...args])

export const runBuilder = (args) => run(...command(args), { env: withoutEmptySecrets(process.env) })

/** The line of electron-builder's output that says why it failed. */
export function failureIn(output) {
  const errors = [...stripVTControlCharacters(output).matchAll(/⨯ (.+?)( {2}\w+=.*)?$/gm)]
  return errors.at(-1)?.[1] ?? output.trim().split('\n').at(-1)
}

/** Runs electron-builder quietly. Returns why it failed, or undefined when it did not. */
export function tryBuilder(args) {
  const { status, stdout, stderr } = spawnSync(...command(args), { cwd: ROOT, encoding: 'utf8' })
  return status === 0 ? undefined : failureIn(`${stdout}\n${stderr}`)
}
