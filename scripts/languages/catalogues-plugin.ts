import type { Plugin } from 'vite'
import { languages } from './languages.ts'

/** Gives main the list of languages, and packs each translation's folder into one file beside it. */
export const cataloguesPlugin = (): Plugin => ({
  name: 'catalogues',
  config: () => ({ define: { LANGUAGE_NAMES: JSON.stringify(languages.names) } }),
  generateBundle() {
    // English is in the bundle itself.
    for (const code of languages.codes.filter((each) => each !== 'en')) {
      const source = JSON.stringify(languages.read(code))
      this.emitFile({ type: 'asset', fileName: `languages/${code}.json`, source })
    }
  },
})
