import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // These need Linux, root or a package, and have their own scripts.
  testIgnore: ['linux/**', 'package/**'],
  // One window at a time: focus and the clipboard belong to the whole display.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // No test measures time; these only end one that hangs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
