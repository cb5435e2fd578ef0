import type { english } from './english'

/** Forms under `Intl.PluralRules`' names, with `none` for exactly 0 and `single` for exactly 1. */
export type Plural = {
  /** The value that picks the form, where it is not `count`. */
  readonly by?: string
  readonly other: string
} & {
  readonly [Form in Intl.LDMLPluralRule | 'none' | 'single']?: string
}

export type Message = string | Plural

export interface Messages {
  readonly [key: string]: Message | Messages
}

type Paths<Group> = {
  [Key in keyof Group & string]: Group[Key] extends string | { one: string; other: string }
    ? Key
    : `${Key}.${Paths<Group[Key]>}`
}[keyof Group & string]

export type MessageKey = Paths<typeof english.messages>

type Parent<Key> = Key extends `${infer First}.${infer Rest}`
  ? Rest extends `${string}.${string}`
    ? `${First}.${Parent<Rest>}`
    : First
  : never

/** A group that has messages directly in it. */
export type GroupKey = Parent<MessageKey>

export const ENGLISH = 'en'
/** The pseudo-language, which only tests choose. */
export const PSEUDO = 'en-XA'
/** In place of a code: whichever language the system has. */
export const SYSTEM = 'system'

export interface Language {
  readonly code: string
  /** Whose dates, numbers, lists and plurals `Intl` uses. */
  readonly locale: string
  readonly messages: Messages
}

export interface LanguageName {
  readonly code: string
  /** In the language itself. */
  readonly name: string
}

export interface Spoken {
  /** A code, or `SYSTEM`. */
  readonly choice: string
  /** English has none, as it is built in. */
  readonly translation?: Language
}

export const PLACEHOLDER = /\{(\w+)\}/g
