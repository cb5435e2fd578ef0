import { defineConfig } from '@playwright/test'
import linuxOnly from '../linux/playwright.config'

// Installing may have to fetch the package's dependencies.
export default defineConfig({ ...linuxOnly, timeout: 600_000 })
