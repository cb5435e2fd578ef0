import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{src,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src/game/testing/seed-properties.ts'],
    // No test measures time; this only ends one that hangs.
    testTimeout: 60_000,
  },
})
