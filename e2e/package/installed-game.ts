import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import path from 'node:path'
import { Game } from '../support/game'
import { PACKAGE } from './system'

/** Chromium prints the address that it listens at, which is on loopback. */
function debuggingAddress(child) {
  return new Promise((resolve, reject) => {
    let printed = ''
    child.stderr.on('data', (text) => {
      printed += text
      const found = /DevTools listening on (ws:\S+)\n/.exec(printed)
      if (found) resolve(found[1])
    })
    child.on('error', reject)
    child.on('close', () => reject(new Error(`The game ended as it started:\n${printed}`)))
  })
}

class InstalledGame extends Game {
  async close() {
    this.process.kill('SIGTERM')
    await this.ended()
  }
}

/**
 * Starts the installed game by its command, in the user's home. The fuses shut out Playwright's own
 * launcher, which needs Node's inspector, so this drives the page over CDP and can't reach main.
 */
export async function launchInstalled({ uid, gid, home, env }, extraEnv = {}) {
  const child = spawn(PACKAGE, ['--remote-debugging-port=0', '--seed=1'], {
    uid,
    gid,
    cwd: home,
    env: { ...env, ...extraEnv },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(child))
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('main').waitFor()
    const userData = path.join(home, '.config', 'Grassy Fields')
    return new InstalledGame({ process: () => child }, page, userData)
  } catch (error) {
    child.kill('SIGKILL')
    throw error
  }
}

export async function rendererIdOf(game) {
  const session = await game.page.context().browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  return processInfo.find(({ type }) => type === 'renderer').id
}
