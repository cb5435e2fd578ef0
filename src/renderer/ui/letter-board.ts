import { charactersOf } from '@game/trainer/name'
import { assemble, disassemble } from 'es-hangul'

const HANGUL = /^\p{Script=Hangul}+$/u

/** The text with a letter typed at its end. A Korean letter joins the syllable before it. */
export function withLetter(text: string, letter: string): string {
  const last = charactersOf(text).at(-1) ?? ''
  if (!HANGUL.test(last + letter)) return text + letter
  return withoutLast(text) + assemble([...disassemble(last), letter])
}

export const withoutLast = (text: string): string => charactersOf(text).slice(0, -1).join('')
