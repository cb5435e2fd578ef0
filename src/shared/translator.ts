import { memoise } from '@game/lib/memoise'
import { isStandardType } from '@game/roster/monster'
import type { Refusal } from './contract'
import { isolate } from './isolate'
import { english } from './locales/english'
import {
  PLACEHOLDER,
  type GroupKey,
  type Language,
  type Message,
  type MessageKey,
  type Messages,
} from './locales/language'

export type Values = Readonly<Record<string, unknown>>

/** English is built in, so there are words from the first moment. */
let spoken: { value: Language } = { value: english }

/** The page keeps it in a reactive holder. */
export function keepLanguageIn(hold: (language: Language) => { value: Language }): void {
  spoken = hold(spoken.value)
}

export const speak = (language: Language): void => void (spoken.value = language)

export const speakEnglish = (): void => speak(english)

export const currentLanguage = (): Language => spoken.value

/** For what depends on the language and is slow to make: it is made once for each, when first used. */
export function perLanguage<Made>(make: (locale: string) => Made): () => Made {
  const madeFor = memoise(({ locale }: Language) => make(locale))
  return () => madeFor(spoken.value)
}

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const

const plurals = perLanguage((locale) => new Intl.PluralRules(locale))
const lists = perLanguage((locale) => new Intl.ListFormat(locale))
const numbers = perLanguage((locale) => new Intl.NumberFormat(locale))
const changes = perLanguage(
  (locale) => new Intl.NumberFormat(locale, { signDisplay: 'exceptZero' }),
)
const percentages = perLanguage(
  (locale) => new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 }),
)
const accuracies = perLanguage(
  (locale) => new Intl.NumberFormat(locale, { style: 'percent', minimumFractionDigits: 2 }),
)
const order = perLanguage((locale) => new Intl.Collator(locale, { numeric: true }))
const dates = perLanguage((locale) => new Intl.DateTimeFormat(locale, DAY))
const times = perLanguage((locale) => {
  // Whether the clock has 12 hours or 24 is the system's choice, in any language.
  const { hourCycle } = new Intl.DateTimeFormat([], { hour: 'numeric' }).resolvedOptions()
  return new Intl.DateTimeFormat(locale, { ...DAY, hour: 'numeric', minute: '2-digit', hourCycle })
})

const lookUp = (key: string, messages: Messages): unknown =>
  key.split('.').reduce<unknown>((group, name) => (group as Messages)[name], messages)

/** For a group of alternative lines. The order is the same in every language. */
export const keysIn = (group: GroupKey): MessageKey[] =>
  Object.keys(lookUp(group, english.messages) as Messages).map(
    (name) => `${group}.${name}` as MessageKey,
  )

function textOf(key: MessageKey, values: Values): string {
  const message = lookUp(key, spoken.value.messages) as Message
  if (typeof message === 'string') return message
  const count = Number(values[message.by ?? 'count'])
  if (count === 0 && message.none) return message.none
  if (count === 1 && message.single) return message.single
  return message[plurals().select(count)] ?? message.other
}

const PLACEHOLDER_AND_STOP = new RegExp(`${PLACEHOLDER.source}([.。]?)`, 'g')

function fill(key: MessageKey, values: Values, write: (value: unknown) => string): string {
  return textOf(key, values).replace(PLACEHOLDER_AND_STOP, (_, name: string, stop: string) => {
    const written = write(values[name] ?? '')
    // "Mime Jr." or "Who goes first?" ends the sentence by itself.
    return /[.?!。？！]$/.test(written) ? written : written + stop
  })
}

/** A message with its values filled in. An unknown key is a compile error; `count` picks the plural. */
export const t = (key: MessageKey, values: Values = {}): string =>
  fill(key, values, (value) =>
    typeof value === 'number' ? formatNumber(value) : isolate(String(value)),
  )

/** As `t`, for a terminal: numbers are bare for scripts to read, and no marks isolate a value. */
export const terminalText = (key: MessageKey, values: Values = {}): string =>
  fill(key, values, String)

export const refusalText = (refusal: Refusal): string =>
  t(`refusals.${refusal.code}`, { ...refusal })

/** A type that a roster invents is the player's own text. */
export const typeName = (type: string): string => (isStandardType(type) ? t(`types.${type}`) : type)

/** For sorting names as the language's dictionaries do. */
export const byAlphabet = (a: string, b: string): number => order().compare(a, b)

export const byTypeName = (a: string, b: string): number => byAlphabet(typeName(a), typeName(b))

/** Not every language puts a space between two sentences. */
export const joinSentences = (first: string, second: string): string =>
  t('common.sentences', { first, second })

export const formatNumber = (value: number): string => numbers().format(value)

/** With its sign, and a true minus, which a screen reader speaks. */
export const formatChange = (value: number): string => changes().format(value).replace('-', '−')

export const formatList = (items: readonly string[]): string => lists().format(items.map(isolate))

/** A list without its "and", which `Intl` has no way to leave out in German. */
export const formatSeries = (items: readonly string[]): string =>
  items.map(isolate).join(t('common.comma'))

export const formatPercent = (share: number): string => percentages().format(share)

/** Always with two decimals, so that a running figure keeps its width. */
export const formatAccuracy = (share: number): string => accuracies().format(share)

export const formatDate = (time: number): string => dates().format(time)

/** The date and the time of day. */
export const formatTime = (time: number): string => times().format(time)

/** To a whole percent, but never rounded to "never" or "always" when it is neither. */
export function formatRoundChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return t('common.under', { value: formatPercent(0.01) })
  if (chance < 1 && chance > 0.99) return t('common.over', { value: formatPercent(0.99) })
  return formatPercent(Math.round(chance * 100) / 100)
}

/** To two decimals, but never rounded to "never" or "always" when it is neither. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.0001) return t('common.under', { value: formatPercent(0.0001) })
  if (chance < 1 && chance > 0.9999) return t('common.over', { value: formatPercent(0.9999) })
  return formatPercent(chance)
}
