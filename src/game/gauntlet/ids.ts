/** Tier 1 has the first, and each further tier adds the next. */
export const HARDSHIPS = [
  'guardian-rule',
  'dear-pedlar',
  'keen-champions',
  'hardy-foes',
  'slim-pickings',
  'sharp-foes',
  'charmed-foes',
  'grown-guardian',
  'two-lives',
  'echoes',
] as const
export type Hardship = (typeof HARDSHIPS)[number]

export const TOP_TIER = HARDSHIPS.length

export const hardshipsAt = (tier: number): readonly Hardship[] => HARDSHIPS.slice(0, tier)

export const EVENT_IDS = [
  'wishing-well',
  'rope-bridge',
  'stray',
  'magpie',
  'hot-spring',
  'whetstone',
  'orchard',
  'standing-stone',
] as const
export type EventId = (typeof EVENT_IDS)[number]

export const ENDINGS = ['cleared', 'beaten', 'given-up'] as const
export type Ending = (typeof ENDINGS)[number]

/** Three fight each duel, and the fourth sits it out. */
export const MOST_MEMBERS = 4

export const REGIONS = ['fields', 'lake', 'caves', 'ridge', 'marsh', 'summit'] as const
export type Region = (typeof REGIONS)[number]

/** A seed is a whole number below this. */
export const SEEDS = 2 ** 32
