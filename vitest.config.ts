import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

export default defineConfig({
  resolve: { alias: { ...alias, electron: '/src/main/testing/electron-stub.ts' } },
  test: {
    include: ['{src,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src/game/testing/seed-properties.ts'],
    server: { deps: { inline: ['electron-store'] } },
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // No test measures time; this only ends one that hangs.
    testTimeout: 60_000,
  },
})
