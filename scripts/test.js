import { availableParallelism } from 'node:os'
import { prepareToDrive, runWithDisplay } from './setup/prepare.js'
import { main, run, tool } from './setup/run.js'

/** One more than the cores, since a journey spends part of its time waiting. */
const DISPLAYS = Math.min(availableParallelism() + 1, 4)

// `--e2e` runs only the journeys, and hands any further arguments to Playwright.
await main((args) => {
  prepareToDrive()
  const journeysOnly = args[0] === '--e2e'
  if (!journeysOnly) run(...tool('vitest', ['run']))
  const journeys = tool('@playwright/test', ['test', ...(journeysOnly ? args.slice(1) : [])])
  runWithDisplay(...journeys, DISPLAYS)
})
