import { rmSync, statSync } from 'node:fs'
import path from 'node:path'
import { FALLBACK_BINARY, FALLBACK_VERSION } from '../setup/fallback-electron.js'
import { ROOT, say, SetupError } from '../setup/run.js'
import { DIST, runBuilder } from './builder.js'
import { installersIn, MAX_OWN_BYTES, megabytes, ownBytesIn } from './contents.js'
import { packageForLinux } from './linux.js'

function packageForThisSystem(options) {
  if (process.platform === 'linux') return packageForLinux(options)
  runBuilder(options.quick ? ['-c.compression=store'] : [])
  return []
}

/** Turns the built game into this system's installers in dist/, and says what came of it. */
export function makePackages(electron, { quick = false, release = false }) {
  const isTestBuild = electron === FALLBACK_BINARY
  if (release && isTestBuild) throw new SetupError('A release needs the official Electron.')

  rmSync(DIST, { recursive: true, force: true })
  const shortfalls = packageForThisSystem({ isTestBuild, quick, release })

  const installers = installersIn(DIST)
  for (const file of installers) {
    say(`Made ${path.relative(ROOT, file)} (${megabytes(statSync(file).size)}).`)
  }
  const ownBytes = ownBytesIn(DIST)
  say(`The game's own files take ${megabytes(ownBytes)} of at most ${megabytes(MAX_OWN_BYTES)}.`)
  shortfalls.forEach((line) => say(line))
  if (isTestBuild) {
    say(`This is a test build on the fallback Electron ${FALLBACK_VERSION}. Do not publish it.`)
  }
  if (installers.length === 0) throw new SetupError('No installer could be made.')
  if (ownBytes > MAX_OWN_BYTES) throw new SetupError("The game's own files are too large.")
}
