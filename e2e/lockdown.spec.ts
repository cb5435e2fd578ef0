import fc from 'fast-check'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { ask, chooseFile, goToTitle, launchRaw, PLANTED_FILE, readJson } from './saves/support'
import { buyCapsules, explore, startClassic } from './support/classic'
import { expect, test } from './support/fixtures'
import { newUserData, ROOT } from './support/game'

const APP_URL = 'app://grassy-fields/'

/** Counts connections on a loopback port of its own. */
async function listen() {
  const listener = { connections: 0, server: createServer() }
  listener.server.on('connection', (socket) => {
    listener.connections++
    socket.destroy()
  })
  await once(listener.server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(listener, { url: `http://127.0.0.1:${listener.server.address().port}/` })
}

/** Whether main, which no page policy binds, gets a body from the address. */
const isServed = (game, address) =>
  game.app.evaluate(
    ({ net }, url) =>
      net.fetch(url).then(
        ({ ok }) => ok,
        () => false,
      ),
    address,
  )

test('the page is sandboxed, isolated, and granted nothing', async ({ game }) => {
  expect(game.page.url()).toBe(APP_URL)
  expect(await game.inWindow((window) => window.webContents.getLastWebPreferences())).toMatchObject(
    {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    },
  )
  const found = await game.page.evaluate(async () => {
    const script = document.createElement('script')
    script.textContent = 'window.inlineRan = true'
    document.head.append(script)
    const names = ['geolocation', 'notifications', 'camera', 'microphone', 'clipboard-read']
    const states = await Promise.all(names.map((name) => navigator.permissions.query({ name })))
    return {
      globals: ['require', 'process', 'ipcRenderer', 'inlineRan'].filter((name) => name in window),
      permissions: [...new Set(states.map(({ state }) => state))],
      asked: await Notification.requestPermission(),
    }
  })
  expect(found).toEqual({ globals: [], permissions: ['denied'], asked: 'denied' })
  expect(game.errors.splice(0).join()).toContain('Content Security Policy')
})

test('the protocol serves the app’s own files and no others', async ({ game }) => {
  writeFileSync(PLANTED_FILE, 'outside')
  try {
    expect(await isServed(game, `${APP_URL}index.html`)).toBe(true)
    const ways = ['../', '..%2f', '%2e%2e/', '..%5c', '..\\', 'assets/../../']
    const addresses = [
      ...ways.map((way) => `${APP_URL}${way}outside.js`),
      APP_URL + PLANTED_FILE,
      'app://elsewhere/index.html',
      pathToFileURL(PLANTED_FILE).href,
    ]
    for (const address of addresses) expect(await isServed(game, address), address).toBe(false)
  } finally {
    rmSync(PLANTED_FILE)
  }
})

test('a session of play makes no network request', async () => {
  const userData = newUserData()
  const netLog = path.join(userData, 'net-log.json')
  const game = await launchRaw({ userData, flags: [`--log-net-log=${netLog}`] })
  try {
    await game.page.getByRole('textbox').pressSequentially('Mispeled wurds here ')
    await startClassic(game)
    await goToTitle(game)
    await game.button('Continue').click()
    await buyCapsules(game, 2)
    await explore(game)
  } finally {
    await game.close()
  }
  const { constants, events } = readJson(netLog)
  rmSync(userData, { recursive: true, maxRetries: 5 })
  const names = Object.fromEntries(
    Object.entries(constants.logEventTypes).map(([n, id]) => [id, n]),
  )
  const traffic =
    /REQUEST|SOCKET|TCP|UDP|DNS_TRANSACTION|HOST_RESOLVER|QUIC_SESSION_PACKET|PAC_FILE/
  expect(events.length).toBeGreaterThan(0)
  const seen = events.map(({ type, params }) => [names[type], params])
  expect(seen.filter(([name]) => traffic.test(name))).toEqual([])
})

test('nothing that the page tries reaches a server', async ({ game }) => {
  const listener = await listen()
  try {
    const outcomes = await game.page.evaluate(async (url) => {
      const settled = (target) =>
        new Promise((resolve) => {
          target.onerror = () => resolve('refused')
          target.onload = target.onopen = () => resolve('reached')
        })
      const add = (tag, fields) =>
        document.body.appendChild(Object.assign(document.createElement(tag), fields))
      add('link', { rel: 'preconnect', href: url })
      add('iframe', { src: url })
      add('form', { action: url }).submit()
      const tried = await Promise.all([
        fetch(url).then(
          () => 'reached',
          () => 'refused',
        ),
        settled(add('img', { src: url })),
        settled(add('script', { src: url })),
        settled(new WebSocket(url.replace('http', 'ws'))),
        window.open(url) ? 'reached' : 'refused',
      ])
      return new Set(tried).size === 1 ? tried[0] : tried
    }, listener.url)
    expect(outcomes).toBe('refused')

    const wasStopped = await game.inWindow(({ webContents }, url) => {
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      )
    }, listener.url)
    expect(wasStopped).toBe(true)
    expect(await isServed(game, listener.url)).toBe(false)
    const open = await game.app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((page) => page.getURL()),
    )
    expect(open).toEqual([APP_URL])
    expect(listener.connections).toBe(0)

    // The listener does count what reaches it.
    await fetch(listener.url).catch(() => undefined)
    expect(listener.connections).toBeGreaterThan(0)
    expect(game.errors.splice(0).join()).toContain('Content Security Policy')
  } finally {
    listener.server.close()
  }
})

test('another window with the same page and bridge is refused on every channel', async ({
  game,
}) => {
  const codes = await game.app.evaluate(
    async ({ BrowserWindow }, [url, webPreferences]) => {
      const stranger = new BrowserWindow({ show: false, webPreferences })
      // Its start is refused too, so it reloads itself once.
      await new Promise((resolve) => {
        let loads = 0
        stranger.webContents.on('did-navigate', () => ++loads === 2 && resolve())
        stranger.loadURL(url).catch(() => undefined)
      })
      const replies = await stranger.webContents.executeJavaScript(
        `Promise.all(Object.keys(bridge).filter((name) => name !== 'onNotice').map((name) => bridge[name]()))`,
      )
      stranger.destroy()
      return replies.map(({ error }) => error?.code)
    },
    [APP_URL, { preload: path.join(ROOT, 'out/preload/index.cjs') }],
  )
  expect(new Set(codes)).toEqual(new Set(['bad-request']))
})

/** Anything at all, and requests of nearly the right shape, which get past the first check. */
function junkFor(id, revision) {
  const anything = fc.anything({
    maxDepth: 3,
    withBigInt: true,
    stringUnit: 'binary',
  })
  const oneOf = (...likely) =>
    fc.oneof({ arbitrary: fc.constantFrom(...likely), weight: 4 }, anything)
  const type = oneOf('buy', 'release', 'throw', 'explore', 'run', 'travel', 'meet', '__proto__')
  const number = fc.oneof(fc.double(), fc.integer({ min: -2, max: 12 }), anything)
  const nearly = fc.record({
    id: oneOf(id, '00000000-0000-4000-8000-000000000000', '..', `${id}/..`),
    name: oneOf('', 'x'.repeat(5000), '../x', '\ud800'),
    rules: oneOf('classic'),
    revision: oneOf(revision),
    sequence: number,
    replace: oneOf(true, false),
    action: fc.record({ type, amount: number, position: number, id: number }),
  })
  return fc.oneof(anything, nearly)
}

test('junk on every channel is answered, and harms no save', async ({ game, launch }) => {
  await startClassic(game)
  await chooseFile(game)
  await game.app.evaluate(({ app, clipboard, shell }) => {
    globalThis.realQuit = app.quit
    app.quit = clipboard.writeText = () => undefined
    shell.openPath = async () => ''
  })
  const [{ id }] = (await ask(game, 'listTrainers')).value.trainers
  const methods = await game.page.evaluate(() => Object.keys(window.bridge))

  try {
    for (const [seed, method] of methods.filter((name) => name !== 'onNotice').entries()) {
      await ask(game, 'bringBackTrainer', { id })
      const { revision } = (await ask(game, 'openTrainer', { id })).value.trainer
      const junk = [undefined, ...fc.sample(junkFor(id, revision), { numRuns: 60, seed })]
      const replies = await game.page.evaluate(
        ([name, requests]) => Promise.all(requests.map((each) => window.bridge[name](each))),
        [method, junk],
      )
      const isFault = ({ ok, error }) => !ok && [undefined, 'unexpected'].includes(error?.code)
      expect(replies.filter(isFault), method).toEqual([])
      expect(
        replies.some(({ error }) => error?.code === 'bad-request'),
        method,
      ).toBe(true)
    }
    await ask(game, 'bringBackTrainer', { id })
  } finally {
    await game.app.evaluate(({ app }) => void (app.quit = globalThis.realQuit))
  }
  await game.close()

  const again = await launch({ userData: game.userData })
  const { value: list } = await ask(again, 'listTrainers')
  expect(list).toMatchObject({ unreadable: [], recoveries: [] })
  expect(list.trainers.map((trainer) => trainer.id)).toContain(id)
})
