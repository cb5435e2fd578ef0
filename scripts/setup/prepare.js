import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { ensureDependencies } from './dependencies.js'
import { ensureElectron } from './electron.js'
import { run, tool } from './run.js'
import { ensureSystemPackages } from './system-packages.js'

const ADD_TO_LIST = 'VIRTUAL_DISPLAYS="$VIRTUAL_DISPLAYS $DISPLAY"'

export const lacksDisplay =
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

/** Installs Electron and the system packages that are missing, and returns the binary's path. */
export function prepareElectron(programs = []) {
  const electron = ensureElectron()
  ensureSystemPackages(electron, programs)
  // electron-vite and the test launcher both look here.
  process.env.ELECTRON_EXEC_PATH = electron
  // Terminals inside Electron-based editors set this, which would start the game as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  return electron
}

/** The same for a checkout, which needs its dependencies first. */
export function prepare(programs = []) {
  ensureDependencies()
  return prepareElectron(programs)
}

export const build = () => run(...tool('electron-vite', ['build', '--logLevel', 'warn']))

/** Prepares for scripts that drive the built game, whether or not there is a display. */
export function prepareToDrive() {
  const electron = prepare(lacksDisplay ? ['xvfb-run', 'xauth', 'openbox', 'xdotool'] : [])
  if (!process.env.ALREADY_BUILT) build()
  return electron
}

/**
 * Runs a program that opens windows: on the display, or else on virtual ones. `VIRTUAL_DISPLAYS`
 * lists those, for a program that can use several at once.
 */
export function runWithDisplay(program, args, displays = 1) {
  if (!lacksDisplay) return run(program, args)
  const keys = path.join(mkdtempSync(path.join(tmpdir(), 'grassy-fields-displays-')), 'keys')
  const display = [
    ...['xvfb-run', '--auto-servernum', `--auth-file=${keys}`],
    '--server-args=-screen 0 1920x1200x24',
    // Focus, minimising and full screen need a window manager. It ends with the display.
    ...['sh', '-c', `openbox >/dev/null 2>&1 & ${ADD_TO_LIST} exec "$@"`, 'sh'],
  ]
  const [first, ...rest] = [...Array(displays).fill(display).flat(), program, ...args]
  try {
    return run(first, rest)
  } finally {
    rmSync(path.dirname(keys), { recursive: true })
  }
}
