import { _electron as electron } from '@playwright/test'
import { PSEUDO } from '@shared/locales/language'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { findByEnglishNames } from './pseudo-language'

/** With no separator at its end: on Windows that would escape the quote that Playwright closes it with. */
export const ROOT = path.resolve(import.meta.dirname, '../..')

export const newUserData = () => mkdtempSync(path.join(tmpdir(), 'grassy-fields-'))

/** The built game in a real Electron, as tests, benchmarks and screenshots drive it. */
export class Game {
  /** Uncaught errors and console errors of the page. */
  errors = []
  /** What a journey has typed or imported, which no language translates. */
  typed = []

  constructor(app, page, userData) {
    Object.assign(this, { app, page, userData, process: app.process() })
    page.on('pageerror', (error) => this.errors.push(error.message))
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
  }

  static async launch({
    userData = newUserData(),
    seed = 1,
    settings = undefined,
    // Null leaves it to the settings and the system.
    language = 'en',
    env = {},
  } = {}) {
    if (settings) {
      mkdirSync(userData, { recursive: true })
      const stored = JSON.stringify({ format: 1, sequence: 1, settings })
      writeFileSync(path.join(userData, 'settings-a.json'), stored)
    }
    const app = await electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      env: { ...process.env, ...env },
      args: [
        ROOT,
        `--user-data-dir=${userData}`,
        '--seed',
        String(seed),
        ...(language ? ['--language', language] : []),
      ],
    })
    const game = new Game(app, await app.firstWindow(), userData)
    game.language = language
    if (language === PSEUDO) findByEnglishNames(game.page)
    await game.page.getByRole('main').waitFor()
    // Benchmarks run through tsx, which wraps the functions that they send to the page in this.
    const shim = 'window.__name = (named) => named; null'
    await game.page.addInitScript(shim)
    await game.page.evaluate(shim)
    return game
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' })
  }

  text(words) {
    return this.page.getByText(words, { exact: typeof words === 'string' })
  }

  heading(name) {
    return this.page.getByRole('heading', { name })
  }

  /** Runs in main, with the game's BrowserWindow. */
  async inWindow(work, argument = undefined) {
    return (await this.app.browserWindow(this.page)).evaluate(work, argument)
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height })
  }

  /** Waits until every picture in sight is drawn and every entrance has played. */
  async settle() {
    await this.page.evaluate(() => document.fonts.ready)
    await this.page.waitForFunction(
      () =>
        [...document.querySelectorAll('canvas.art')].every(
          (art) => 'painted' in art.dataset || !art.checkVisibility() || art.offsetWidth === 0,
        ) &&
        document
          .getAnimations()
          .every((a) => a.playState !== 'running' || a.effect.getTiming().iterations === Infinity),
      undefined,
      // This only ends a hang. The page shares the processor with other journeys.
      { timeout: 120_000 },
    )
  }

  /** The state on disk, of the only trainer. */
  saved() {
    const saves = path.join(this.userData, 'saves')
    const [id] = readdirSync(saves)
    return JSON.parse(readFileSync(path.join(saves, id, 'state-a.json'), 'utf8'))
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null
  }

  async ended() {
    if (this.isRunning) await once(this.process, 'exit')
  }

  async close() {
    if (!this.isRunning) return
    // A journey may end in a run or with unsaved work, where the game would ask first.
    await this.app
      .evaluate(({ BrowserWindow }) => {
        for (const window of BrowserWindow.getAllWindows())
          window.on(
            'close',
            (event) => event.defaultPrevented && setImmediate(() => window.destroy()),
          )
      })
      .catch(() => 'It is already closing.')
    await this.app.close()
  }

  async [Symbol.asyncDispose]() {
    await this.close()
    rmSync(this.userData, { recursive: true, maxRetries: 5, force: true })
  }

  async kill() {
    // On Windows the process that Playwright started is a shell, so ask for main's own id.
    process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL')
    await this.ended()
  }
}
