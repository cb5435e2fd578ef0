import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**']

// Layers and circles are held by .dependency-cruiser.js, and unused code by knip.jsonc.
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
  {
    ignores: ['scripts/setup/fallback-electron.js'], // It runs on Linux alone.
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportSpecifier[imported.name='cpSync']",
          message: 'On Windows it kills Node 22 at a path that is not ASCII. Await cp instead.',
        },
      ],
    },
  },
  // Main has a log, in desktop/log.ts.
  { files: ['src/main/**'], rules: { 'no-console': 'error' } },
  {
    files: ['src/**'],
    ignores: ['src/shared/translator.ts', 'src/shared/locales/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'locales/english|resources/languages',
              message: 'Use t from @shared/translator.',
            },
          ],
        },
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
