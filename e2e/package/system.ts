import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

export const PACKAGE = 'grassy-fields'
export const COMMAND = `/usr/bin/${PACKAGE}`

const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }

export const outputOf = (program, ...args) =>
  execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe' }).trim()

const apt = (...args) => outputOf('apt-get', '--yes', '--no-install-recommends', ...args)

export const isInstalled = () => spawnSync('dpkg', ['--status', PACKAGE]).status === 0
export const install = () => apt('install', '--reinstall', process.env.DEB_FILE)
export const uninstall = () => apt('purge', PACKAGE)

/** A new account with an empty home, which may open windows on this display. */
export function addUser() {
  const name = `grassy-test-${process.pid}`
  const home = mkdtempSync(path.join(tmpdir(), 'grassy-fields-home-'))
  outputOf('useradd', '--no-create-home', '--user-group', '--home-dir', home, name)
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(outputOf('id', flag, name)))
  const { DISPLAY, XAUTHORITY } = process.env
  if (XAUTHORITY) copyFileSync(XAUTHORITY, path.join(home, '.Xauthority'))
  outputOf('chown', '-R', `${uid}:${gid}`, home)
  return {
    uid,
    gid,
    home,
    env: { HOME: home, PATH: '/usr/bin:/bin', DISPLAY },
    remove() {
      // A helper of Chromium's may still be on its way out.
      outputOf('userdel', '--force', name)
      rmSync(home, { recursive: true, maxRetries: 5 })
    },
  }
}

/** What the kernel says of a process's privileges. */
export function confinementOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  const numbers = (field) => new RegExp(`^${field}:\\s+(.*)$`, 'm').exec(status)[1].split(/\s+/)
  return {
    uid: Number(numbers('Uid')[0]),
    seccompFilters: Number(numbers('Seccomp_filters')[0]),
    pidNamespaces: numbers('NSpid').length,
  }
}
