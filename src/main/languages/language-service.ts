import { ENGLISH, PSEUDO, SYSTEM, type LanguageName, type Spoken } from '@shared/locales/language'
import { currentLanguage, speak, speakEnglish } from '@shared/translator'
import type { LanguageFolders } from './folders'
import { matchLanguage } from './match'
import { pseudoLanguageOf } from './pseudo'

/** Settles which language main speaks, and has it ready for the page. */
export class LanguageService {
  onChange?: () => void
  #choice = SYSTEM

  constructor(
    private readonly folders: LanguageFolders,
    private readonly systemLanguages: () => string[],
  ) {}

  /** English comes first, and the rest in the order of their own names. */
  list(): LanguageName[] {
    const rank = ({ code }: LanguageName): number => Number(code !== ENGLISH)
    return this.folders.codes
      .map((code) => ({ code, name: this.folders.factsOf(code).name }))
      .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, ENGLISH))
  }

  /** A code that this version lacks counts as the system's language. */
  choose(choice: string): Spoken {
    const { codes } = this.folders
    const known = [...codes, PSEUDO].includes(choice) ? choice : undefined
    const code = known ?? matchLanguage(this.systemLanguages(), codes) ?? ENGLISH
    if (code !== currentLanguage().code) this.#load(code)
    this.#choice = known ?? SYSTEM
    return this.spoken
  }

  get spoken(): Spoken {
    const language = currentLanguage()
    return { choice: this.#choice, translation: language.code === ENGLISH ? undefined : language }
  }

  #load(code: string): void {
    if (code === ENGLISH || code === PSEUDO) speakEnglish()
    else speak(this.folders.read(code))
    if (code === PSEUDO) speak(pseudoLanguageOf(currentLanguage()))
    this.onChange?.()
  }
}
