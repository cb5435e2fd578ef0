import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { runnerImport } from 'vite'
import { alias } from './aliases.config.ts'
import { cataloguesPlugin } from './scripts/languages/catalogues-plugin.ts'
import { facesPlugin } from './scripts/languages/faces-plugin.ts'
import { facesOf, SYMBOLS } from './scripts/languages/faces.ts'
import { languages } from './scripts/languages/languages.ts'
import { thirdPartyNotices } from './scripts/package/notices.ts'

const contract = await runnerImport<{ METHODS: string[] }>('./src/shared/contract.ts', {
  resolve: { alias },
})
const faces = [...SYMBOLS, ...languages.codes.flatMap(facesOf)]
const notices = thirdPartyNotices(
  'out/THIRD-PARTY-NOTICES.txt',
  faces.map(({ source }) => source),
)

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [cataloguesPlugin(), notices()],
    // In CommonJS an `await import()` ends before the next event, so no request can come before its handler.
    build: { minify: true, rollupOptions: { output: { format: 'cjs', minify: true } } },
  },
  preload: {
    resolve: { alias },
    plugins: [notices()],
    define: { BRIDGE_METHODS: JSON.stringify(contract.module.METHODS) },
    // A sandboxed preload must be one bundled CommonJS file.
    build: { rollupOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue(), facesPlugin(faces), notices()],
    // As modules, workers can leave a library unloaded until a file needs it.
    worker: { format: 'es', plugins: () => [notices()] },
    define: { __VUE_OPTIONS_API__: false },
    build: {
      minify: true,
      // The page's policy allows no `data:` address.
      assetsInlineLimit: 0,
      // Each file is a round trip to main, so all that the title screen needs is one.
      rollupOptions: {
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
      chunkSizeWarningLimit: 600,
    },
  },
})
