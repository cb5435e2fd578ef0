/** What a creature may wear or do without. Each names a table of the creature kit. */
export const FEATURES = [
  'head',
  'eyes',
  'mouth',
  'mask',
  'ears',
  'horns',
  'crest',
  'mane',
  'back',
  'wings',
  'tail',
  'markings',
  'paws',
  'holds',
] as const
export type Feature = (typeof FEATURES)[number]

/**
 * Choices from the creature kit, by the ids of its tables. Only the art knows which ids exist, and
 * it draws a look that names any other as if none had been chosen.
 */
export interface MonsterLook extends Readonly<Partial<Record<Feature, string>>> {
  readonly plan: string
  readonly stage: string
  /** Each is `#rrggbb`. */
  readonly colours: readonly [coat: string, belly: string, accent: string, element: string]
}
