import { rmSync } from 'node:fs'
import path from 'node:path'
import config from '../../electron-builder.config.js'
import { FALLBACK_BINARY, FALLBACK_VERSION } from '../setup/fallback-electron.js'
import { run, say, tool } from '../setup/run.js'
import { isOnPath } from '../setup/system-packages.js'
import { DIST, runBuilder, tryBuilder } from './builder.js'
import { makePlainDeb, makeRpm } from './deb-and-rpm.js'

const UNPACKED = path.join(
  DIST,
  `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`,
)
const FALLBACK_RUNTIME = [
  `-c.electronDist=${path.dirname(FALLBACK_BINARY)}`,
  `-c.electronVersion=${FALLBACK_VERSION}`,
]
const QUICK = ['-c.compression=store', '-c.deb.compression=gz']

/** Makes what it can of the AppImage, the .deb and the rpm, and returns a line on each thing it could not. */
export function packageForLinux({ isTestBuild, quick, release }) {
  run(...tool('tsx', ['scripts/package/icons.ts', config.linux.icon]))
  const flags = [...(isTestBuild ? FALLBACK_RUNTIME : []), ...(quick ? QUICK : [])]
  if (release) {
    runBuilder(flags)
    makeRpm(UNPACKED, { quick })
    return []
  }

  runBuilder(['--linux', 'dir', ...flags])
  // electron-builder removes Electron's demo app only from a runtime that it downloaded itself.
  rmSync(path.join(UNPACKED, 'resources', 'default_app.asar'), { force: true })
  const attempt = (target) => {
    say(`Making the ${target}.`)
    return tryBuilder(['--linux', target, '--prepackaged', UNPACKED, ...flags])
  }
  const shortfalls = []
  const noAppImage = attempt('AppImage')
  if (noAppImage) shortfalls.push(`Skipped the AppImage. electron-builder said: ${noAppImage}`)
  const noDeb = attempt('deb')
  if (noDeb && isOnPath('dpkg-deb')) {
    makePlainDeb(UNPACKED, { quick })
    shortfalls.push(`Made the .deb with dpkg-deb instead. electron-builder said: ${noDeb}`)
  } else if (noDeb) {
    shortfalls.push(`Skipped the .deb, as dpkg-deb is missing and electron-builder said: ${noDeb}`)
  }
  if (isOnPath('rpmbuild')) {
    say('Making the rpm.')
    makeRpm(UNPACKED, { quick })
  } else {
    shortfalls.push('Skipped the rpm, as rpmbuild is missing.')
  }
  return shortfalls
}
