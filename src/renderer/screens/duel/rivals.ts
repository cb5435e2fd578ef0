import type { Level } from '@game/duel/players'
import { trainerArt } from '@renderer/art/gallery'

const OUTFITS = { greedy: 'ember', careful: 'gardener', search: 'mystic' } as const

/** Drawn from the level's id and not its name, so that each looks the same in every language. */
export const rivalArt = (level: Level, pose: 'stand' | 'wave' = 'stand') =>
  trainerArt(pose, level, OUTFITS[level])
