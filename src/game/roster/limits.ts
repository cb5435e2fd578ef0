import { charactersOf } from '../trainer/name'

export const MAX_MONSTERS = 20_000
export const MAX_STRENGTH = 1_000_000_000
/** For a monster's name and for its type. */
export const MAX_LABEL_LENGTH = 80

/** One character can stack any number of accents, so the stored size has its own bound. */
export const MAX_CODE_UNITS = 400

export function fitsLabel(text: string, most = MAX_LABEL_LENGTH): boolean {
  return text.length <= most || (text.length <= MAX_CODE_UNITS && charactersOf(text).length <= most)
}
