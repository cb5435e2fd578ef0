import { defineConfig } from '@playwright/test'

// Focus and the clipboard belong to a whole display, so each worker has one to itself.
const displays = process.env.VIRTUAL_DISPLAYS?.trim().split(' ') ?? []
const display = displays[Number(process.env.TEST_PARALLEL_INDEX)]
if (display) process.env.DISPLAY = display

export default defineConfig({
  testDir: 'e2e',
  // These need Linux, root or a package, and have their own scripts.
  testIgnore: ['linux/**', 'package/**'],
  workers: Math.max(displays.length, 1),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // No test measures time; these only end one that hangs.
  timeout: 360_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
