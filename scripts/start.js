import { openGame } from './setup/open-game.js'
import { build, prepare } from './setup/prepare.js'
import { main } from './setup/run.js'

await main((args) => {
  const electron = prepare()
  build()
  openGame(electron, args, process.env.INIT_CWD)
})
