import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { FALLBACK_BINARY, FALLBACK_VERSION, installFallback, RUNTIME } from './fallback-electron.js'
import { say, SetupError } from './run.js'

/** In a checkout it is in node_modules. Once the game is installed, npm may put it further up. */
function findPackage() {
  const folders = createRequire(import.meta.url).resolve.paths('electron')
  const found = folders.map((folder) => path.join(folder, 'electron')).find(existsSync)
  if (!found) throw new SetupError('The electron package is missing. Install the game again.')
  return found
}

function officialBinary(electronPackage) {
  const record = path.join(electronPackage, 'path.txt')
  if (!existsSync(record)) return undefined
  const binary = path.join(electronPackage, 'dist', readFileSync(record, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/** After `sudo npm install --global`, the player can't write where Electron is unpacked. */
function checkWritable(electronPackage) {
  try {
    accessSync(electronPackage, constants.W_OK)
  } catch {
    throw new SetupError(
      `Electron is not downloaded yet, and you can't write to ${electronPackage}. Run this once:\n\n` +
        `  sudo "${process.execPath}" "${path.join(electronPackage, 'install.js')}"`,
    )
  }
}

function downloadOfficial(electronPackage) {
  checkWritable(electronPackage)
  say('Downloading Electron.')
  const { stderr } = spawnSync(process.execPath, [path.join(electronPackage, 'install.js')], {
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  const binary = officialBinary(electronPackage)
  if (!binary) say(`The download failed: ${stderr.trim().split('\n')[0]}`)
  return binary
}

function fallBack() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError('Electron could not be downloaded. Check the connection and try again.')
  }
  if (!existsSync(FALLBACK_BINARY)) installFallback()
  say(`Using Electron ${FALLBACK_VERSION} from conda-forge, as the official download failed.`)
  say(`Delete ${RUNTIME} to try the official download again.`)
  return FALLBACK_BINARY
}

/** The path of an Electron binary, fetched if there is none yet. */
export function ensureElectron() {
  const electronPackage = findPackage()
  const installed = officialBinary(electronPackage)
  if (installed) return installed
  if (existsSync(FALLBACK_BINARY)) return fallBack()
  return downloadOfficial(electronPackage) ?? fallBack()
}
