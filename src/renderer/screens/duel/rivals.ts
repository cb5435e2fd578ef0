import type { Level } from '@game/duel/players'
import { lookOfName } from '@game/trainer/look'
import { trainerArt } from '@renderer/art/gallery'

const OUTFITS = {
  greedy: 'ember',
  careful: 'gardener',
  search: 'mystic',
  friend: 'sailor',
} as const

/** Drawn from the level's id and not its name, so that each looks the same in every language. */
export const rivalArt = (level: Level | null, pose: 'stand' | 'wave' = level ? 'stand' : 'wave') =>
  trainerArt(pose, lookOfName(level ?? 'friend'), OUTFITS[level ?? 'friend'])
