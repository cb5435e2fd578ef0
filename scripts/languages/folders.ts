import type { Language, LanguageName } from '../../src/shared/locales/language.ts'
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
    return this.#parse(code, FACTS) as LanguageFacts
  }

  read(code: string): Language {
    const groups = readdirSync(path.join(this.path, code))
      .filter((file) => file.endsWith('.json') && file !== FACTS)
      .map((file) => [path.basename(file, '.json'), this.#parse(code, file)])
    return { code, locale: this.factsOf(code).locale, messages: Object.fromEntries(groups) }
  }

  #parse(code: string, file: string): unknown {
    try {
      return JSON.parse(new TextDecoder().decode(readFileSync(path.join(this.path, code, file))))
    } catch (cause) {
      throw new Error(`${code}/${file} can’t be read. ${String(cause)}`, { cause })
    }
  }
}
