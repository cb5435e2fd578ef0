import { charactersOf } from '../trainer/name'

export const MAX_MONSTERS = 20_000
export const MAX_STRENGTH = 1_000_000_000
/** For a monster's name and for its type. */
export const MAX_LABEL_LENGTH = 80

/** One character can stack any number of accents, so the stored size has its own bound. */
export const MAX_CODE_UNITS = 400

// These two hold for a roster that is made or changed. One that was stored past them still opens.
const MAX_TYPES = 1000
const MAX_LINKS = 100_000

export interface Excess {
  readonly code: 'roster-too-many-types' | 'roster-too-many-links'
  readonly most: number
}

export function excessOf({ types, links }: { types: number; links: number }): Excess | undefined {
  if (types > MAX_TYPES) return { code: 'roster-too-many-types', most: MAX_TYPES }
  return links > MAX_LINKS ? { code: 'roster-too-many-links', most: MAX_LINKS } : undefined
}

export function fitsLabel(text: string, most = MAX_LABEL_LENGTH): boolean {
  return text.length <= most || (text.length <= MAX_CODE_UNITS && charactersOf(text).length <= most)
}
