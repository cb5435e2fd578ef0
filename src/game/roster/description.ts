import { charactersOf } from '../trainer/name'

/** In characters. It is what a printed card has room for. */
export const MAX_DESCRIPTION_LENGTH = 200

/** One character can stack any number of accents, so the stored size has its own bound. */
const MAX_DESCRIPTION_UNITS = 5 * MAX_DESCRIPTION_LENGTH

export const fitsDescription = (text: string): boolean =>
  text.length <= MAX_DESCRIPTION_LENGTH ||
  (text.length <= MAX_DESCRIPTION_UNITS && charactersOf(text).length <= MAX_DESCRIPTION_LENGTH)
/** One line, without the controls that pasted text can bring. */
export const tidyDescription = (typed: string): string =>
  typed
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
