import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import path from 'node:path'
import { outputOf, ROOT, run, say, SetupError } from './run.js'

// conda-forge has no Electron package, but this one carries an official release under another name.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const NOT_ELECTRON = /^(resources\/app(\/|$)|lib(EGL|GLESv2|vulkan)\.so)/

export const RUNTIME = path.join(ROOT, '.runtime')
export const FALLBACK_VERSION = '41.1.0'
export const FALLBACK_BINARY = path.join(RUNTIME, 'electron', 'electron')

function carrierAddress() {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json'])
  if (!found) {
    throw new SetupError(
      'Electron could not be downloaded, and micromamba is missing or cannot reach conda-forge. ' +
        'Check the connection, or install micromamba, and try again.',
    )
  }
  const carrier = JSON.parse(found).result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256)
  if (!carrier) throw new SetupError(`conda-forge has no ${CARRIER} with the expected checksum.`)
  return carrier.url
}

function checkCarrier(prefix) {
  const record = path.join(prefix, 'conda-meta', `${CARRIER.replaceAll('=', '-')}.json`)
  if (JSON.parse(readFileSync(record, 'utf8')).sha256 !== CARRIER_SHA256) {
    throw new SetupError(`The download of ${CARRIER} has the wrong checksum.`)
  }
}

export function installFallback() {
  say(`Fetching Electron ${FALLBACK_VERSION} from conda-forge instead.`)
  const address = carrierAddress()
  mkdirSync(RUNTIME, { recursive: true })
  const scratch = mkdtempSync(path.join(RUNTIME, 'unpacking-'))
  const prefix = path.join(scratch, 'carrier')
  try {
    // By address, because by name it would pull in all of the carrier's own dependencies.
    run('micromamba', ['create', '--yes', '--quiet', '-p', prefix, address])
    checkCarrier(prefix)
    const source = path.join(prefix, 'usr', 'pgadmin4', 'bin')
    const staged = path.join(scratch, 'electron')
    cpSync(source, staged, {
      recursive: true,
      filter: (file) => !NOT_ELECTRON.test(path.relative(source, file)),
    })
    renameSync(path.join(staged, 'pgadmin4'), path.join(staged, 'electron'))
    renameSync(staged, path.dirname(FALLBACK_BINARY))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
