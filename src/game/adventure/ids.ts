/** In the order in which they open. */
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

/** `left`: its patience ran out. After `ran` and `out-of-capsules` it stays in its habitat. */
export const ENDINGS = ['caught', 'fled', 'left', 'startled', 'ran', 'out-of-capsules'] as const
export type EncounterEnding = (typeof ENDINGS)[number]

/** What the game counts, for achievements, lessons and the ending. */
export const COUNTERS = [
  'encounters',
  'catches',
  'releases',
  'evolutions',
  'sneaks',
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
] as const
export type AchievementId = (typeof ACHIEVEMENTS)[number]

export function isHabitat(id: string): id is HabitatId {
  return HABITATS.some((habitat) => habitat === id)
}
