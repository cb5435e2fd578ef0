import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { lacksDisplay } from './prepare.js'
import { isRoot, ROOT, run, say, SetupError } from './run.js'

const UBUNTU_RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID = 0o4000

/** Ubuntu 24.04 denies Chromium its usual sandbox, and the other kind needs a setuid helper. */
function explainSandbox(electron) {
  if (isRoot || !existsSync(UBUNTU_RESTRICTION)) return
  const helper = path.join(path.dirname(electron), 'chrome-sandbox')
  if (readFileSync(UBUNTU_RESTRICTION, 'utf8').trim() !== '1') return
  if (statSync(helper).mode & SETUID) return
  say(
    'If the error is about the sandbox, install the .deb, or set up its helper once:\n\n' +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  )
}

/** Opens the built game and waits for it to close. Paths in `args` are relative to `cwd`. */
export function openGame(electron, args, cwd) {
  if (lacksDisplay) throw new SetupError('There is no display to open the game on.')
  // Chromium's sandbox refuses to start as root.
  const flags = isRoot ? ['--no-sandbox', ...args] : args
  try {
    run(electron, [ROOT, ...flags], { cwd })
  } catch (error) {
    explainSandbox(electron)
    throw error
  }
}
