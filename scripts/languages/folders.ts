import type { Language, LanguageName } from '../../src/shared/locales/language.ts'
import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'

/** What a folder's `language.json` holds. */
export interface LanguageFacts {
  /** In the language itself. */
  readonly name: string
  readonly locale: string
  /** Font files, for letters that the game's Latin faces lack. */
  readonly fonts?: { readonly body?: string; readonly display?: string }
}

const FACTS = 'language.json'

const isCode = (text: string): boolean =>
  /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(text)

/** The languages on disk. Each is a folder, named by its code, with a file for each group of messages. */
export class LanguageFolders {
  constructor(readonly path: string) {}

  get codes(): string[] {
    return readdirSync(this.path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
  }

  /** English comes first, and the rest in the order of their own names. */
  get names(): LanguageName[] {
    const rank = ({ code }: LanguageName): number => Number(code !== 'en')
    return this.codes
      .map((code) => ({ code, name: this.factsOf(code).name }))
      .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en'))
  }

  factsOf(code: string): LanguageFacts {
    if (!isCode(code))
      throw new Error(`The folder "${code}" must be named with a code, such as it or zh-Hant.`)
    const facts = this.#parse(code, FACTS) as LanguageFacts
    if (!facts.name) throw new Error(`${code}/${FACTS} needs a "name".`)
    if (!isCode(facts.locale) || Intl.PluralRules.supportedLocalesOf(facts.locale).length === 0)
      throw new Error(`${code}/${FACTS} needs a known "locale", such as it or pt-BR.`)
    return facts
  }

  read(code: string): Language {
    const groups = readdirSync(path.join(this.path, code))
      .filter((file) => file.endsWith('.json') && file !== FACTS)
      .map((file) => [path.basename(file, '.json'), this.#parse(code, file)])
    return { code, locale: this.factsOf(code).locale, messages: Object.fromEntries(groups) }
  }

  #parse(code: string, file: string): unknown {
    try {
      const bytes = readFileSync(path.join(this.path, code, file))
      if (!isUtf8(bytes)) throw new Error('Save it with the encoding UTF-8.')
      return JSON.parse(new TextDecoder().decode(bytes))
    } catch (cause) {
      throw new Error(`${code}/${file} can’t be read. ${(cause as Error).message}`, { cause })
    }
  }
}
