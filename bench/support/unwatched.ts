import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { newUserData, ROOT } from '../../e2e/support/game'

export const GAME = ROOT
export const BLANK = path.join(ROOT, 'bench', 'blank', 'main.js')

/** Long enough for start-up, and the work that it puts off, to be over. */
const SETTLE_MS = 4000
/** An app's helper processes outlive it for a moment, and would slow whatever starts next. */
const AFTERMATH_MS = 500

export function scratchUserData() {
  const folder = newUserData()
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  return { path: folder, [Symbol.dispose]: remove }
}

/**
 * Starts an app with nothing attached to it. Playwright would slow its start and keep a
 * minimised page running, so it only visits afterwards, over the debugging port on loopback.
 */
export async function startUnwatched(entry, userData, unwatchedMs = SETTLE_MS, more = []) {
  const portFile = path.join(userData, 'DevToolsActivePort')
  rmSync(portFile, { force: true })
  const flags = [`--user-data-dir=${userData}`, '--remote-debugging-port=0', ...more]
  if (process.getuid?.() === 0) flags.push('--no-sandbox')

  const startedAt = Date.now()
  const child = spawn(process.env.ELECTRON_EXEC_PATH, [entry, ...flags], { stdio: 'ignore' })
  do await sleep(unwatchedMs)
  while (!existsSync(portFile) && child.exitCode === null)

  async function visit(work) {
    const [port] = readFileSync(portFile, 'utf8').split('\n')
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
    try {
      return await work(browser.contexts()[0].pages()[0])
    } finally {
      await browser.close()
    }
  }

  /** From the start of the process to the first frame with content, which for the game is the title with its working controls. */
  const launchMs = () =>
    visit(async (page) => {
      await page.getByRole('main').waitFor()
      const paintedAt = await page.waitForFunction(() => {
        const [paint] = performance.getEntriesByName('first-contentful-paint')
        return paint && performance.timeOrigin + paint.startTime
      })
      return (await paintedAt.jsonValue()) - startedAt
    })

  async function stop() {
    child.kill()
    await once(child, 'exit')
    await sleep(AFTERMATH_MS)
  }

  return {
    pid: child.pid,
    visit,
    launchMs,
    settle: () => sleep(SETTLE_MS),
    [Symbol.asyncDispose]: stop,
  }
}
