import { ok, refuse, type Result } from '../lib/result'

export const MAX_NAME_LENGTH = 40

/** One character can stack any number of accents, so the stored size has its own bound. */
const MAX_CODE_UNITS = 1000
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u

export type NameRefusal =
  { readonly code: 'name-blank' } | { readonly code: 'name-too-long'; readonly most: number }

/** Characters as a reader counts them: a flag or an accented letter is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
}

/** A short name is not segmented, as the first segmenter takes 10 ms of the start to make. */
const isTooLong = (name: string): boolean =>
  name.length > MAX_NAME_LENGTH &&
  (name.length > MAX_CODE_UNITS || charactersOf(name).length > MAX_NAME_LENGTH)

/** The name as typed, less the spaces around it. */
export function checkName(typed: string): Result<string, NameRefusal> {
  const name = typed.trim()
  if (!VISIBLE.test(name)) return refuse({ code: 'name-blank' })
  if (isTooLong(name)) return refuse({ code: 'name-too-long', most: MAX_NAME_LENGTH })
  return ok(name)
}
