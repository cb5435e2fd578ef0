import { existsSync, readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import config from '../../electron-builder.config.js'

export const MAX_OWN_BYTES = 8_000_000

const INSTALLER = /\.(deb|rpm|AppImage|exe|zip|dmg)$/
const ARCHIVE = 'app.asar'

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`

export const installersIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => INSTALLER.test(file))
    .map((file) => path.join(folder, file))

/** The size of all that is not Electron in the unpacked game somewhere under `folder`. */
export function ownBytesIn(folder) {
  const files = readdirSync(folder, { recursive: true })
  const archive = files.find((file) => path.basename(file) === ARCHIVE)
  const resources = path.join(folder, path.dirname(archive))
  return [ARCHIVE, ...config.extraResources.map(({ to }) => to)]
    .map((file) => statSync(path.join(resources, file)).size)
    .reduce((sum, size) => sum + size)
}
