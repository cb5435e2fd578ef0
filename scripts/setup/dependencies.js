import { statSync } from 'node:fs'
import path from 'node:path'
import { ROOT, run, say, SetupError } from './run.js'

const modifiedAt = (file) =>
  statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0

export function ensureDependencies() {
  // npm writes this file last, so an interrupted install is not mistaken for a whole one.
  if (modifiedAt('node_modules/.package-lock.json') >= modifiedAt('package-lock.json')) return

  const npm = process.env.npm_execpath
  if (!npm) throw new SetupError('The dependencies are missing. Run: npm ci')
  say('Installing the dependencies.')
  run(process.execPath, [npm, 'ci', '--include=dev', '--ignore-scripts', '--loglevel=error'])
}
