import { statSync } from 'node:fs'
import path from 'node:path'
import { ROOT, run, say, SetupError } from './run.js'

const modifiedAt = (file) =>
  statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0

export function ensureDependencies() {
  // npm writes this file last, so an interrupted install is not mistaken for a whole one.
  if (modifiedAt('node_modules/.package-lock.json') >= modifiedAt('package-lock.json')) return

  const npm = process.env.npm_execpath
  // Yarn and pnpm put themselves in this variable too, and can't install from npm's lock file.
  if (!npm?.endsWith('npm-cli.js'))
    throw new SetupError('The dependencies are missing. Run: npm ci')
  say('Installing the dependencies.')
  // These outrank the settings inherited from an `npm install --global` or `npm pack --dry-run`.
  const here = ['--global=false', '--location=project', '--dry-run=false', `--prefix=${ROOT}`]
  const flags = ['--include=dev', '--ignore-scripts', '--loglevel=error']
  run(process.execPath, [npm, 'ci', ...here, ...flags])
}
