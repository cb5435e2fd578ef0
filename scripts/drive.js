import { prepareToDrive, runWithDisplay } from './setup/prepare.js'
import { main, tool } from './setup/run.js'

// Builds the game, then runs a TypeScript program that drives it.
await main((args) => {
  prepareToDrive()
  runWithDisplay(...tool('tsx', args))
})
