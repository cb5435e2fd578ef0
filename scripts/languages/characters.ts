import type { Language, Messages } from '../../src/shared/locales/language.ts'

export const textsIn = (messages: Messages | string): string[] =>
  typeof messages === 'string'
    ? [messages]
    : Object.values(messages).flatMap((entry) => textsIn(entry as Messages | string))

/** The words that `Intl` adds to the game's own: months, halves of the day and "and". */
function formatsOf(locale: string): string[] {
  const times = new Intl.DateTimeFormat(locale, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    hourCycle: 'h12',
  })
  return [
    ...Array.from({ length: 12 }, (_, month) => times.format(new Date(2000, month, 1, month * 2))),
    new Intl.ListFormat(locale).format(['1', '2', '3']),
  ]
}

/** Every character that the game can show in a language, apart from what players type. */
export function charactersOf({ locale, messages }: Language): string[] {
  // The on-screen keyboard has capitals too.
  const capitals = textsIn(messages.letters as Messages).map((text) => text.toUpperCase())
  const texts = [...textsIn(messages), ...capitals, ...formatsOf(locale)]
  return [...new Set(texts.join(''))].filter((character) => /\S/.test(character))
}
