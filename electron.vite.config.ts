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

/** electron-store needs these only for its `schema` and `migrations` options. They are a third of main. */
const UNUSED_BY_THE_STORE = ['ajv/dist/2020.js', 'ajv-formats', 'semver']

export default defineConfig({
  main: {
    resolve: { alias },
    define,
    plugins: [notices(), leaveOut(UNUSED_BY_THE_STORE)],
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
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false },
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
