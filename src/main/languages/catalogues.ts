import type { Language, LanguageName } from '@shared/locales/language'
import { readFileSync } from 'node:fs'
import path from 'node:path'

/** Filled in by the build, which also writes the files. */
declare const LANGUAGE_NAMES: readonly LanguageName[]

export interface Catalogues {
  readonly names: readonly LanguageName[]
  read(code: string): Language
}

export const builtCatalogues = (): Catalogues => ({
  names: LANGUAGE_NAMES,
  read: (code) =>
    JSON.parse(
      readFileSync(path.join(import.meta.dirname, `languages/${code}.json`), 'utf8'),
    ) as Language,
})
