import { memoise } from '@game/lib/memoise'
import type { Refusal } from './contract'
import { isolate } from './isolate'
import { en } from './locales/en'
import {
  PLACEHOLDER,
  type Language,
  type Message,
  type MessageKey,
  type Messages,
} from './locales/language'

export type Values = Readonly<Record<string, unknown>>

const language: Language = en

/** An `Intl` object is slow to make, so each is made once for a language, when first used. */
function intl<Format>(make: (locale: string) => Format): () => Format {
  const formatOf = memoise(({ locale }: Language) => make(locale))
  return () => formatOf(language)
}

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const

const plurals = intl((locale) => new Intl.PluralRules(locale))
const lists = intl((locale) => new Intl.ListFormat(locale))
const numbers = intl((locale) => new Intl.NumberFormat(locale))
const figures = intl((locale) => new Intl.NumberFormat(locale, { useGrouping: false }))
const percentages = intl(
  (locale) => new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 }),
)
const dates = intl((locale) => new Intl.DateTimeFormat(locale, DAY))
const times = intl((locale) => {
  // Whether the clock has 12 hours or 24 is the system's choice, in any language.
  const { hourCycle } = new Intl.DateTimeFormat([], { hour: 'numeric' }).resolvedOptions()
  return new Intl.DateTimeFormat(locale, { ...DAY, hour: 'numeric', minute: '2-digit', hourCycle })
})

function textOf(key: MessageKey, count: unknown): string {
  const message = key
    .split('.')
    .reduce<unknown>((group, name) => (group as Messages)[name], language.messages) as Message
  if (typeof message === 'string') return message
  if (count === 0 && message.none) return message.none
  return message[plurals().select(Number(count))] ?? message.other
}

const fill = (key: MessageKey, values: Values, guard: (text: string) => string): string =>
  textOf(key, values.count).replace(PLACEHOLDER, (_, name: string) => {
    const value = values[name] ?? ''
    return typeof value === 'number' ? figures().format(value) : guard(String(value))
  })

/** A message with its values filled in. An unknown key is a compile error; `count` picks the plural. */
export const t = (key: MessageKey, values: Values = {}): string => fill(key, values, isolate)

/** As `t`, without the marks that isolate a value, which a terminal would print. */
export const terminalText = (key: MessageKey, values: Values = {}): string =>
  fill(key, values, String)

export const refusalText = (refusal: Refusal): string =>
  t(`refusals.${refusal.code}`, { ...refusal })

export const formatNumber = (value: number): string => numbers().format(value)

export const formatList = (items: readonly string[]): string => lists().format(items.map(isolate))

export const formatDate = (time: number): string => dates().format(time)

/** The date and the time of day. */
export const formatTime = (time: number): string => times().format(time)

/** To two decimals, but never rounded to "never" or "always" when it is neither. */
export function formatChance(chance: number): string {
  const { format } = percentages()
  if (chance > 0 && chance < 0.0001) return t('common.under', { value: format(0.0001) })
  if (chance < 1 && chance > 0.9999) return t('common.over', { value: format(0.9999) })
  return format(chance)
}
