/** Everybody in the story who has a name. */
export const PEOPLE = [
  'mentor',
  'rival',
  'shopkeeper',
  'warden-fields',
  'warden-lake',
  'warden-caves',
  'warden-ridge',
  'warden-marsh',
  'warden-summit',
  'baker',
  'postie',
  'child',
  'clockmender',
  'rancher',
  'bandleader',
] as const
export type PersonId = (typeof PEOPLE)[number]

export const EXPRESSIONS = ['calm', 'glad', 'worried', 'surprised', 'sly'] as const
export type Expression = (typeof EXPRESSIONS)[number]

/** The duellists who wander the habitats. `wanderers.ts` says where, and how they look. */
export const WANDERER_IDS = [
  'dilly',
  'barnaby',
  'minnow',
  'bung',
  'lottie',
  'ammon',
  'mallow',
  'peg',
  'boo',
  'nettle',
  'tor',
  'edie',
] as const
export type WandererId = (typeof WANDERER_IDS)[number]

/** Everybody who can be talked to. */
export const SPEAKERS = [...PEOPLE, ...WANDERER_IDS] as const
export type SpeakerId = (typeof SPEAKERS)[number]

export const isWanderer = (speaker: SpeakerId): speaker is WandererId =>
  WANDERER_IDS.some((id) => id === speaker)

/** The rival's duels. */
export const MEETINGS = [1, 2, 3, 4, 5] as const
export type Meeting = (typeof MEETINGS)[number]
