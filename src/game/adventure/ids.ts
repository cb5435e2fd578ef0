/** The first opens first and the last last. The player chooses the order of the others. */
export const HABITATS = ['fields', 'lake', 'caves', 'ridge', 'marsh', 'summit'] as const
export type HabitatId = (typeof HABITATS)[number]

export const PLACES = ['village', ...HABITATS] as const
export type Place = (typeof PLACES)[number]

/** Where a trainer's monsters live. */
export const HOMES = ['party', 'ranch'] as const

/** A Habitat capsule has the id of the habitat that it was made for. */
export const CAPSULES = ['catch', 'sturdy', 'prime', ...HABITATS, 'star'] as const
export type CapsuleId = (typeof CAPSULES)[number]

/** What the shop sells by the piece. */
export const SUPPLIES = ['sturdy', 'prime', ...HABITATS, 'berry'] as const
export type SupplyId = (typeof SUPPLIES)[number]

export const DECORATIONS = [
  'flower-bed',
  'hay-bales',
  'lanterns',
  'pond',
  'scarecrow',
  'swing',
  'windmill',
  'fountain',
  'statue',
  'rainbow-arch',
] as const
export type DecorationId = (typeof DECORATIONS)[number]

export const OUTFITS = [
  'explorer',
  'gardener',
  'sailor',
  'miner',
  'ember',
  'mystic',
  'mountaineer',
  'champion',
] as const
export type OutfitId = (typeof OUTFITS)[number]

/** Bought once, and of use ever after. */
export const GEAR = ['field-glasses', 'picnic-basket', 'lucky-bell', 'spark-flask'] as const
export type GearId = (typeof GEAR)[number]

export const DIFFICULTIES = ['gentle', 'fair', 'fierce'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export type ResearchTask = 'meet' | 'catch-again' | 'win' | 'evolve'

/** `left`: its patience ran out. After `ran` and `out-of-capsules` it stays in its habitat. */
export const ENDINGS = ['caught', 'fled', 'left', 'fainted', 'ran', 'out-of-capsules'] as const
export type EncounterEnding = (typeof ENDINGS)[number]

/** What the game counts, for achievements, lessons and the ending. */
export const COUNTERS = [
  'encounters',
  'catches',
  'releases',
  'evolutions',
  'tussles',
  'berriesOffered',
  'finds',
  'purchases',
  'swaps',
  'lures',
  'requests',
  'expeditions',
  'gleamingCatches',
  'rarestCatches',
  'closeCatches',
  'comebacks',
  'longShots',
  'streak',
  'duelsWon',
  'fullBonds',
  'tricksTaught',
] as const
export type Counter = (typeof COUNTERS)[number]

export const ACHIEVEMENTS = [
  'first-catch',
  'keen-catcher',
  'master-catcher',
  'full-party',
  'busy-ranch',
  'every-type',
  'whole-habitat',
  'whole-index',
  'first-guardian',
  'every-guardian',
  'first-evolution',
  'many-evolutions',
  'open-gate',
  'gleaming',
  'rare-finds',
  'tiptoe',
  'berry-friend',
  'comeback',
  'long-shot',
  'streak',
  'forager',
  'good-neighbour',
  'alluring',
  'decorator',
  'well-dressed',
  'expeditions',
  'best-friends',
  'duellist',
  'researcher',
  'new-tricks',
  'every-secret',
] as const
export type AchievementId = (typeof ACHIEVEMENTS)[number]

export function isHabitat(id: string): id is HabitatId {
  return HABITATS.some((habitat) => habitat === id)
}
