import type { Refusal } from '@shared/contract'
import { en } from '@shared/locales/en'
import { createI18n } from 'vue-i18n'

type Paths<Messages> = {
  [Key in keyof Messages & string]: Messages[Key] extends string
    ? Key
    : `${Key}.${Paths<Messages[Key]>}`
}[keyof Messages & string]

export type MessageKey = Paths<typeof en>

const { global: catalogue } = createI18n({ legacy: false, locale: 'en', messages: { en } })

/** The catalogue's text. A key that it lacks is a compile error; `count` picks the plural. */
export function t(key: MessageKey, values: Readonly<Record<string, unknown>> = {}): string {
  return catalogue.t(key, values)
}

export const refusalText = (refusal: Refusal): string =>
  t(`refusals.${refusal.code}`, { ...refusal })

export const formatNumber = (value: number): string => catalogue.n(value)

export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items)

/** From the catalogue, as the first `Intl.DateTimeFormat` would hold up the title screen by 20 ms. */
export function formatDate(time: number): string {
  const date = new Date(time)
  const month = t('common.months').split(' ')[date.getMonth()]
  return t('common.date', { day: date.getDate(), month, year: date.getFullYear() })
}

/** To two decimals, but never rounded to "never" or "always" when it is neither. */
export function formatChance(chance: number): string {
  const percent = (value: number): string =>
    catalogue.n(value, { style: 'percent', maximumFractionDigits: 2 })
  if (chance > 0 && chance < 0.0001) return t('common.under', { value: percent(0.0001) })
  if (chance < 1 && chance > 0.9999) return t('common.over', { value: percent(0.9999) })
  return percent(chance)
}
