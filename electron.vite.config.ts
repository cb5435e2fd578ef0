import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { runnerImport } from 'vite'
import { alias } from './aliases.config.ts'
import { leaveOut } from './scripts/package/leave-out.ts'
import { thirdPartyNotices } from './scripts/package/notices.ts'

const contract = await runnerImport<{ METHODS: string[] }>('./src/shared/contract.ts', {
  resolve: { alias },
})
const define = { BRIDGE_METHODS: JSON.stringify(contract.module.METHODS) }
const notices = thirdPartyNotices('out/THIRD-PARTY-NOTICES.txt')

/** Of electron-store's dependencies. */
const NOT_NEEDED = {
  // A third of main, for the `schema` and `migrations` options alone.
  'ajv/dist/2020.js': 'throws',
  'ajv-formats': 'throws',
  semver: 'throws',
  // It would take SIGTERM from Electron, and end the game without quitting it.
  'when-exit': 'idles',
} as const

export default defineConfig({
  main: {
    resolve: { alias },
    define,
    plugins: [notices(), leaveOut(NOT_NEEDED)],
    build: { minify: true, rollupOptions: { output: { minify: true } } },
  },
  preload: {
    resolve: { alias },
    plugins: [notices()],
    define,
    // A sandboxed preload must be one bundled CommonJS file.
    build: { rollupOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue(), notices()],
    worker: { plugins: () => [notices()] },
    define: { __VUE_OPTIONS_API__: false },
    build: {
      minify: true,
      // Each file is a round trip to main, so all that the title screen needs is one.
      rollupOptions: {
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
      chunkSizeWarningLimit: 600,
    },
  },
})
