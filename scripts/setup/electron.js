import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { FALLBACK_BINARY, FALLBACK_VERSION, installFallback } from './fallback-electron.js'
import { ROOT, say, SetupError } from './run.js'

const PACKAGE = path.join(ROOT, 'node_modules', 'electron')

function officialBinary() {
  const record = path.join(PACKAGE, 'path.txt')
  if (!existsSync(record)) return undefined
  const binary = path.join(PACKAGE, 'dist', readFileSync(record, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

function downloadOfficial() {
  say('Downloading Electron.')
  const { stderr } = spawnSync(process.execPath, [path.join(PACKAGE, 'install.js')], {
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  const binary = officialBinary()
  if (!binary) say(`The download failed: ${stderr.trim().split('\n')[0]}`)
  return binary
}

function fallBack() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError('Electron could not be downloaded. Check the connection and try again.')
  }
  if (!existsSync(FALLBACK_BINARY)) installFallback()
  say(`Using Electron ${FALLBACK_VERSION} from conda-forge, as the official download failed.`)
  say('Delete the .runtime folder to try the official download again.')
  return FALLBACK_BINARY
}

/** The path of an Electron binary, fetched if there is none yet. */
export function ensureElectron() {
  const installed = officialBinary()
  if (installed) return installed
  if (existsSync(FALLBACK_BINARY)) return fallBack()
  return downloadOfficial() ?? fallBack()
}
