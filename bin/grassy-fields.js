#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { manifest } from '../scripts/setup/manifest.js'
import { openGame } from '../scripts/setup/open-game.js'
import { prepareElectron } from '../scripts/setup/prepare.js'
import { main } from '../scripts/setup/run.js'

const usage = readFileSync(new URL('../resources/usage.txt', import.meta.url), 'utf8')
const HELP = `${usage}\nThe first start downloads Electron.`

await main((args) => {
  if (args.includes('--help') || args.includes('-h')) console.log(HELP)
  else if (args.includes('--version') || args.includes('-v')) console.log(manifest.version)
  else openGame(prepareElectron(), args, process.cwd())
})
