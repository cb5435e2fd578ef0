import { existsSync } from 'node:fs'
import path from 'node:path'
import { isRoot, outputOf, run, say, SetupError } from './run.js'

/** Debian's package for each library that Electron loads. The rest come with these. */
const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
}

/** Debian's package for each program that a script may need. */
const PROGRAMS = { 'xvfb-run': 'xvfb', xauth: 'xauth', openbox: 'openbox', xdotool: 'xdotool' }

export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(path.delimiter).some((dir) => existsSync(path.join(dir, program)))

function missingPackages(electron, programs) {
  const linked = outputOf('ldd', [electron]) ?? ''
  return [
    ...Object.entries(LIBRARIES)
      .filter(([library]) => linked.includes(`${library} => not found`))
      .map(([, name]) => name),
    ...programs.filter((program) => !isOnPath(program)).map((program) => PROGRAMS[program]),
  ]
}

/** Debian 13 and Ubuntu 24.04 renamed some libraries with the suffix t64. */
const currentName = (name) => (outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name)

export function ensureSystemPackages(electron, programs) {
  if (process.platform !== 'linux') return
  const missing = missingPackages(electron, programs)
  if (missing.length === 0) return

  if (!isRoot || !existsSync('/etc/debian_version')) {
    throw new SetupError(
      'Some system packages are missing. On Debian or Ubuntu, install them with:\n\n' +
        `  sudo apt-get install ${missing.map(currentName).join(' ')}\n\n` +
        'Other distributions have the same packages under similar names.',
    )
  }
  say(`Installing system packages: ${missing.join(', ')}.`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const install = ['install', '-qq', '--yes', '--no-install-recommends']
  run('apt-get', ['update', '-qq'], { env })
  run('apt-get', [...install, ...missing.map(currentName)], { env })
}
