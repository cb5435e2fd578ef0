import { choiceOf, matchedRun } from '@game/arcade/testing/runs'
import Store from 'electron-store'
import fs, { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { log } from '../desktop/log'
import { PictureStore } from '../pictures/picture-store'
import { SaveFolder } from '../trainers/save-folder'
import { TransferService } from '../trainers/transfer-service'
import { act, scratchFolder, serviceOn } from './scratch'

export const DAY_MS = 24 * 60 * 60 * 1000

/** For tests in which the game is meant to log what it recovers. */
export function silenceWarnings() {
  const warn = vi.spyOn(log, 'warn').mockImplementation(() => undefined)
  onTestFinished(() => warn.mockRestore())
}

/** Each write stops short without an error, as on a full disk. Returns what makes room again. */
export function fillDisk() {
  const full = vi.spyOn(Object.getPrototypeOf(Store.prototype), 'store', 'set')
  full.mockImplementation(function () {
    writeFileSync(this.path, '{"form')
  })
  onTestFinished(() => full.mockRestore())
  return () => full.mockRestore()
}

/**
 * Holds files open for reading, as a scanner does, and returns what lets go of them. Only Windows
 * then refuses to replace them, so elsewhere its answer is imitated.
 */
export function holdOpen(...files) {
  const handles = files.map((file) => fs.openSync(file, 'r'))
  const { renameSync } = fs
  const imitation =
    process.platform !== 'win32' &&
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (!files.includes(to)) return renameSync(from, to)
      throw Object.assign(new Error(`EPERM: rename '${to}'`), { code: 'EPERM', syscall: 'rename' })
    })
  function release() {
    if (imitation) imitation.mockRestore()
    for (const handle of handles.splice(0)) fs.closeSync(handle)
  }
  onTestFinished(release)
  return release
}

/** Windows' flag for opening a file so that nobody else can. */
const EXCLUSIVE = 0x10000000

/** Makes a file unreadable, even by root, and returns what undoes that. */
export function lockFile(file) {
  if (process.platform === 'win32') {
    const handles = [fs.openSync(file, EXCLUSIVE)]
    const unlock = () => handles.splice(0).forEach((handle) => fs.closeSync(handle))
    onTestFinished(unlock)
    return unlock
  }
  // A link to itself can't be followed.
  const bytes = readFileSync(file)
  fs.rmSync(file)
  fs.symlinkSync(file, file)
  return () => {
    fs.unlinkSync(file)
    writeFileSync(file, bytes)
  }
}

/** Until the test ends, timers run only when `vi.advanceTimersByTime` says so. */
export function stopTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** Changes a file's text, and returns the changed text. */
export function editFile(file, from, to) {
  const before = readFileSync(file, 'utf8')
  const after = before.replace(from, to)
  if (after === before) throw new Error(`${file} has no ${from}`)
  writeFileSync(file, after)
  return after
}

export const withoutChecksum = (text) => text.replace(/,"checksum":"\w+"/, '')

/** A Classic trainer in play, with its files to hand. */
export function trainerOnDisk(overrides = {}) {
  silenceWarnings()
  const userData = scratchFolder()
  const service = serviceOn(userData, overrides)
  service.createTrainer({ name: 'Ray', rules: 'classic' })
  const { id } = service.listTrainers().trainers[0]
  const folder = path.join(userData, 'saves', id)
  const at = (name) => path.join(folder, name)
  return {
    ...{ userData, service, id, folder, at },
    read: (name) => readFileSync(at(name), 'utf8'),
    write: (name, text) => writeFileSync(at(name), text),
    buy: (amount) => act(service, { type: 'buy', amount }),
    /** The game after a restart, with the trainer open if it can be. */
    restart() {
      const again = serviceOn(userData, overrides)
      const list = again.listTrainers()
      again.openTrainer({ id })
      return { again, list, capsules: again.session?.trainer.game.capsules }
    },
  }
}

/** Makes a run the open trainer's only best one, and returns the id of its replay. */
export function setBestRun({ openSave }, seed = 1) {
  const run = matchedRun({ ...choiceOf('match-mania'), seed })
  const { game, difficulty, slow } = run
  const replay = openSave.replays.add(run)
  openSave.update({ bestRuns: [{ game, difficulty, slow, score: 1, figures: {}, replay }] })
  return replay
}

/** The text of every file under a folder, by its relative path. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name))
      .map((file) => [path.relative(folder, file), readFileSync(file, 'utf8')]),
  )

/** The text of every file that the real game stored in that format, by its path. */
export const fixtureOf = (format) =>
  JSON.parse(readFileSync(new URL(`fixtures/format-${format}.json`, import.meta.url), 'utf8'))

/** A user data folder as the real game left it in that format. */
export function fixtureFolder(format) {
  const userData = scratchFolder()
  for (const [name, text] of Object.entries(fixtureOf(format))) {
    mkdirSync(path.dirname(path.join(userData, name)), { recursive: true })
    writeFileSync(path.join(userData, name), text, text.startsWith('{') ? 'utf8' : 'base64')
  }
  return userData
}

export function openNamed(service, name) {
  const { id } = service.listTrainers().trainers.find((trainer) => trainer.name === name)
  service.openTrainer({ id })
  return { id, save: service.openSave }
}

/** The game on a folder, with file dialogs that always choose `file`. */
export function transferOn(userData, file, format = undefined) {
  const saves = new SaveFolder(userData, format)
  const service = serviceOn(userData, { saves })
  const choose = { toOpen: async () => file, toSave: async () => file }
  return {
    saves,
    service,
    transfer: new TransferService(service, saves, new PictureStore(userData), choose),
  }
}
