import { PLACEHOLDER, PSEUDO, type Language, type Messages } from '@shared/locales/language'

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ACCENTED = 'áƀçđéƒğĥíĵķłṁñöþǫřšťüṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÖÞǪŘŠŤÜṼŴẊÝŽ'
const LETTER = /[a-z]/gi
const GROWTH = 0.4

export const OPENING_MARK = '‹'
export const CLOSING_MARK = '›'

export const accented = (letter: string): string => ACCENTED.charAt(PLAIN.indexOf(letter))

/** Letters are repeated, so that words grow and wrap as a longer language's do. */
function pseudoText(text: string): string {
  const wording = text.replace(PLACEHOLDER, '')
  const letters = wording.match(LETTER)?.length ?? 0
  const extra = Math.round(wording.length * GROWTH)
  const grownTo = (place: number): number => place + Math.floor((place * extra) / letters)
  let place = 0
  const grow = (letter: string): string =>
    accented(letter).repeat(grownTo(++place) - grownTo(place - 1))
  // Splitting leaves the placeholders' names at the odd places.
  const parts = text
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 === 1 ? `{${part}}` : part.replace(LETTER, grow)))
  return OPENING_MARK + parts.join('') + CLOSING_MARK
}

/** A plural's `by`, the game's own name, and the keys of the on-screen keyboard. */
const NOT_WORDING = /\.by$|^\.common\.product$|^\.letters\.all$/

const pseudoMessages = (messages: Messages, parent = ''): Messages =>
  Object.fromEntries(
    Object.entries(messages).map(([key, message]) => {
      const path = `${parent}.${key}`
      if (typeof message !== 'string') return [key, pseudoMessages(message, path)]
      return [key, NOT_WORDING.test(path) ? message : pseudoText(message)]
    }),
  )

/** For tests: text that is left plain is not in the catalogue, and text that fits has room to spare. */
export const pseudoLanguageOf = ({ locale, messages }: Language): Language => ({
  code: PSEUDO,
  locale,
  messages: pseudoMessages(messages),
})
