import { ENGLISH, PSEUDO, SYSTEM, type LanguageName, type Spoken } from '@shared/locales/language'
import { currentLanguage, speak, speakEnglish } from '@shared/translator'
import type { Catalogues } from './catalogues'
import { matchLanguage } from './match'
import { pseudoLanguageOf } from './pseudo'

/** Settles which language main speaks, and has it ready for the page. */
export class LanguageService {
  onChange?: () => void
  #choice = SYSTEM

  constructor(
    private readonly catalogues: Catalogues,
    private readonly systemLanguages: () => string[],
  ) {}

  get names(): readonly LanguageName[] {
    return this.catalogues.names
  }

  /** A code that this version lacks counts as the system's language. */
  choose(choice: string): Spoken {
    const codes = this.names.map(({ code }) => code)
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
    else speak(this.catalogues.read(code))
    if (code === PSEUDO) speak(pseudoLanguageOf(currentLanguage()))
    this.onChange?.()
  }
}
