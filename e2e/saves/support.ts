import { _electron as electron } from '@playwright/test'
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { Game, ROOT } from '../support/game'

/** A request through the real bridge. */
export const ask = (game, method, request = undefined) =>
  game.page.evaluate(([name, sent]) => window.bridge[name](sent), [method, request])

export async function valueOf(game, method, request = undefined) {
  const reply = await ask(game, method, request)
  assert(reply.ok, `${method} was refused: ${JSON.stringify(reply.error)}`)
  return reply.value
}

export const trainerFolders = (userData) =>
  readdirSync(path.join(userData, 'saves')).map((id) => path.join(userData, 'saves', id))

export const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'))

/** Leaves what a sync client would: the first trainer's state, an hour on, under another name. */
export function leaveLaterCopy(userData, change) {
  const [folder] = trainerFolders(userData)
  const { sequence, playedAt, game, ...state } = readJson(folder, 'state-a.json')
  const later = { sequence: sequence + 9, playedAt: playedAt + 3_600_000, checksum: undefined }
  const text = JSON.stringify({ ...state, ...later, game: { ...game, ...change } })
  writeFileSync(path.join(folder, 'state-a (conflicted copy).json'), text)
}

export const logOf = (game) => readFileSync(path.join(game.userData, 'logs', 'main.log'), 'utf8')

export const toast = (game) => game.page.locator('.toasts')

export async function goToTitle(game) {
  await game.button('Switch trainer').click()
  await game.button('Continue').waitFor()
}

/** Makes the native file dialogs answer with this path, or be cancelled when there is none. */
export const chooseFile = (game, file = undefined) =>
  game.app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: !chosen, filePaths: chosen ? [chosen] : [] })
    dialog.showSaveDialog = async () => ({ canceled: !chosen, filePath: chosen ?? '' })
  }, file)

/** Beside the page's own files, where the page must not reach it. */
export const PLANTED_FILE = path.join(ROOT, 'out', 'outside.js')

/** The built game, to be launched from somewhere else. */
export async function copyApp(appFolder) {
  // A journey in another worker may plant this file, and remove it in the middle of the copy.
  const filter = (file) => file !== PLANTED_FILE
  for (const part of ['package.json', 'resources', 'out']) {
    await cp(path.join(ROOT, part), path.join(appFolder, part), { recursive: true, filter })
  }
}

/** For a launch that `Game.launch` has no words for. It does not wait for the page. */
export async function launchRaw({
  userData,
  executablePath = process.env.ELECTRON_EXEC_PATH,
  appFolder = ROOT,
  flags = [],
  env = undefined,
}) {
  const args = [appFolder, `--user-data-dir=${userData}`, '--seed=1', ...flags]
  const app = await electron.launch({ executablePath, args, env })
  return new Game(app, await app.firstWindow(), userData)
}
