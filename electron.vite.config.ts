import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'

export default defineConfig({
  main: {
    resolve: { alias },
    build: { minify: true },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be one bundled CommonJS file.
    build: { rollupOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false },
    build: { minify: true },
  },
})
