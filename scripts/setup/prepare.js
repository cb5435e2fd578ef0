import { ensureDependencies } from './dependencies.js'
import { ensureElectron } from './electron.js'
import { run, tool } from './run.js'
import { ensureSystemPackages } from './system-packages.js'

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
  build()
  return electron
}

/** Runs a program that opens windows: on the display, or else on a virtual one. */
export function runWithDisplay(program, args) {
  if (!lacksDisplay) return run(program, args)
  // Focus, minimising and full screen need a window manager. It ends with the display.
  const managed = ['sh', '-c', 'openbox >/dev/null 2>&1 & exec "$@"', 'sh', program, ...args]
  return run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...managed])
}
