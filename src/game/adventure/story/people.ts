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
