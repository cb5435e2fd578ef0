import { prepare } from './setup/prepare.js'
import { isRoot, main, run, tool } from './setup/run.js'

await main((args) => {
  prepare()
  run(...tool('electron-vite', ['dev', ...(isRoot ? ['--noSandbox'] : []), '--', ...args]))
})
