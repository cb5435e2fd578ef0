import { defineConfig } from '@playwright/test'
import everyday from '../../playwright.config'

export default defineConfig({
  ...everyday,
  testDir: '.',
  testIgnore: [],
  // They mount disks and install packages, which the whole machine shares.
  workers: 1,
  outputDir: '../../test-results',
})
