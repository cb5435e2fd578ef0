import type { en } from './en'

/** Forms under `Intl.PluralRules`' names, picked by `count`. `none` is for exactly 0. */
export type Plural = { readonly other: string } & {
  readonly [Form in Intl.LDMLPluralRule | 'none']?: string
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

export type MessageKey = Paths<typeof en.messages>

export interface Language {
  /** What `Intl` and the page's `lang` are given. */
  readonly locale: string
  readonly messages: Messages
}

export const PLACEHOLDER = /\{(\w+)\}/g
