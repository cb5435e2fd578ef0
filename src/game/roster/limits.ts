import { charactersOf } from '../trainer/name'

export const MAX_MONSTERS = 20_000
export const MAX_STRENGTH = 1_000_000_000
/** For a monster's name and for its type. */
export const MAX_LABEL_LENGTH = 80

/** One character can stack any number of accents, so the stored size has its own bound. */
export const MAX_CODE_UNITS = 400

// These two hold for a roster that is made or changed. One that was stored past them still opens.
export const MAX_TYPES = 1000
export const MAX_LINKS = 100_000

export interface Excess {
  readonly code: 'roster-too-many-types' | 'roster-too-many-links'
  readonly most: number
}

interface Extent {
  readonly types: number
  readonly links: number
}

export const extentOf = (
  monsters: readonly { type: string; evolvesInto?: readonly unknown[] }[],
): Extent => ({
  types: new Set(monsters.map(({ type }) => type)).size,
  links: monsters.reduce((sum, { evolvesInto }) => sum + (evolvesInto?.length ?? 0), 0),
})

/** A roster that was already past a limit can be changed, so long as it goes no further. */
export function excessOf(
  { types, links }: Extent,
  before: Extent = extentOf([]),
): Excess | undefined {
  if (types > Math.max(MAX_TYPES, before.types))
    return { code: 'roster-too-many-types', most: MAX_TYPES }
  if (links > Math.max(MAX_LINKS, before.links))
    return { code: 'roster-too-many-links', most: MAX_LINKS }
  return undefined
}

export function fitsLabel(text: string, most = MAX_LABEL_LENGTH): boolean {
  return text.length <= most || (text.length <= MAX_CODE_UNITS && charactersOf(text).length <= most)
}
