import { prepareToDrive, runWithDisplay } from './setup/prepare.js'
import { main, run, tool } from './setup/run.js'

// `--e2e` runs only the journeys, and hands any further arguments to Playwright.
await main((args) => {
  prepareToDrive()
  const journeysOnly = args[0] === '--e2e'
  if (!journeysOnly) run(...tool('vitest', ['run']))
  runWithDisplay(...tool('@playwright/test', ['test', ...(journeysOnly ? args.slice(1) : [])]))
})
