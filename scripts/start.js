import { build, lacksDisplay, prepare } from './setup/prepare.js'
import { isRoot, main, ROOT, run, SetupError } from './setup/run.js'

await main((args) => {
  const electron = prepare()
  build()
  if (lacksDisplay) throw new SetupError('There is no display to open the game on.')
  // Chromium's sandbox refuses to start as root.
  const flags = isRoot ? ['--no-sandbox', ...args] : args
  run(electron, [ROOT, ...flags], { cwd: process.env.INIT_CWD })
})
