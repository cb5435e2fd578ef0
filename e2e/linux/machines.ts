import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { copyApp, launchRaw } from '../saves/support'
import { BRISK } from '../support/fixtures'
import { newUserData } from '../support/game'

const NOBODY = 65534

/** A program that runs Electron through another, which Playwright can launch in its place. */
function wrapper(folder, command) {
  const script = path.join(folder, 'launch')
  const quoted = command.map((word) => `'${String(word).replaceAll("'", "'\\''")}'`)
  writeFileSync(script, `#!/bin/sh\nexec ${quoted.join(' ')} "$@"\n`, { mode: 0o755 })
  return script
}

function prepareUserData(folder) {
  mkdirSync(folder)
  const stored = { format: 1, sequence: 1, settings: BRISK }
  writeFileSync(path.join(folder, 'settings-a.json'), JSON.stringify(stored))
}

/** Hands the test a machine, and afterwards closes each game that it launched there. */
async function lend(use, machine, options) {
  const games = []
  const launch = async () => {
    games.push(await launchRaw(options))
    await games.at(-1).page.getByRole('main').waitFor()
    return games.at(-1)
  }
  try {
    await use({ ...machine, launch })
  } finally {
    for (const game of games) await game.close()
  }
}

/** Runs `work` in a folder that any user can enter, and that is removed afterwards. */
async function inScratch(work) {
  if (process.getuid() !== 0)
    throw new Error('These tests mount disks and change user: run them as root.')
  const folder = newUserData()
  chmodSync(folder, 0o755)
  try {
    await work(folder)
  } finally {
    rmSync(folder, { recursive: true, maxRetries: 5 })
  }
}

/** The user data is on a small tmpfs, in a mount namespace that ends with the test. */
export const onSmallDisk = (use) =>
  inScratch(async (scratch) => {
    const mountPoint = path.join(scratch, 'disk')
    mkdirSync(mountPoint)
    const mount = 'mount -t tmpfs -o size=24m tmpfs "$0" && echo mounted && exec cat'
    const holder = spawn('unshare', ['--mount', 'sh', '-c', mount, mountPoint], {
      stdio: ['pipe', 'pipe', 'inherit'],
    })
    await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')])
    const enter = ['--target', String(holder.pid), '--mount']
    const userData = path.join(mountPoint, 'data')
    const machine = {
      userData,
      /** The path by which the test reaches a file on the disk. */
      reach: (file) => path.join('/proc', String(holder.pid), 'root', file),
      run: (...command) => execFileSync('nsenter', [...enter, ...command]),
    }
    prepareUserData(machine.reach(userData))
    const executablePath = wrapper(scratch, ['nsenter', ...enter, process.env.ELECTRON_EXEC_PATH])
    await lend(use, machine, { userData, executablePath }).finally(() => holder.stdin.end())
  })

/** The game runs as `nobody`, from a copy, since root's checkout may be closed to others. */
export const asOrdinaryUser = (use) =>
  inScratch(async (scratch) => {
    const at = (name) => path.join(scratch, name)
    const copy = (from, name) => cp(from, at(name), { recursive: true, dereference: true })
    const electron = process.env.ELECTRON_EXEC_PATH
    await copyApp(at('app'))
    await copy(path.dirname(electron), 'electron')
    if (process.env.XAUTHORITY) await copy(process.env.XAUTHORITY, 'Xauthority')
    prepareUserData(at('data'))
    const becomeNobody = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
    const executablePath = wrapper(scratch, [
      ...becomeNobody,
      at(`electron/${path.basename(electron)}`),
    ])
    execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, scratch])

    const userData = at('data')
    const env = { ...process.env, HOME: scratch, XAUTHORITY: at('Xauthority') }
    await lend(use, { userData }, { userData, executablePath, appFolder: at('app'), env })
  })
