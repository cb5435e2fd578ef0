#!/usr/bin/env node
import { manifest } from '../scripts/setup/manifest.js'
import { openGame } from '../scripts/setup/open-game.js'
import { prepareElectron } from '../scripts/setup/prepare.js'
import { main } from '../scripts/setup/run.js'

const HELP = `Usage: grassy-fields [options]

${manifest.description}
The first start downloads Electron.

Options:
  --seed NUMBER           Start new trainers from this seed, 0 to 4294967295
  --user-data-dir FOLDER  Keep saves, rosters and settings in this folder
  -v, --version           Print the version
  -h, --help              Print this help`

await main((args) => {
  if (args.includes('--help') || args.includes('-h')) console.log(HELP)
  else if (args.includes('--version') || args.includes('-v')) console.log(manifest.version)
  else openGame(prepareElectron(), args, process.cwd())
})
