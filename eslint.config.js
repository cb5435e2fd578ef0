import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**']
const NODE_AND_ELECTRON = ['node:*', 'electron', 'electron-*']
const VUE = ['vue', 'vue-*', 'pinia']
const layer = (name) => [`@${name}/*`, `**/${name}/**`]

/** Imports point inward only: renderer, main, preload and cli -> shared -> game. */
const forbidImports = (folder, group) => ({
  files: [`src/${folder}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: `src/${folder} may not depend on this.` }] },
    ],
  },
})
const OUTER_LAYERS = ['main', 'preload', 'renderer', 'cli']
const outerLayersBut = (own) => OUTER_LAYERS.filter((name) => name !== own).flatMap(layer)

export default defineConfig(
  globalIgnores(['out', 'dist', '.runtime', 'test-results', 'art-sheets']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/require-default-prop': 'off', // TypeScript already says which props are optional.
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  { files: ['src/renderer/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['*.js', 'bin/**', 'scripts/**', 'bench/**', 'e2e/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  forbidImports('game', [...NODE_AND_ELECTRON, ...VUE, ...outerLayersBut(), ...layer('shared')]),
  forbidImports('shared', [...NODE_AND_ELECTRON, ...VUE, ...outerLayersBut()]),
  forbidImports('renderer', [...NODE_AND_ELECTRON, ...outerLayersBut('renderer')]),
  forbidImports('main', [...VUE, ...outerLayersBut('main')]),
  forbidImports('preload', [...VUE, ...outerLayersBut('preload')]),
  // Main has a log, in desktop/log.ts.
  { files: ['src/main/**'], rules: { 'no-console': 'error' } },
  {
    files: ['src/**'],
    ignores: ['src/shared/translator.ts', 'src/shared/locales/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: 'locales/en(/|$)', message: 'Use t from @shared/translator.' }] },
      ],
    },
  },
  {
    files: ['src/game/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'process', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is an argument.' },
      ],
    },
  },
  prettier,
)
