import { clamp } from '@game/arcade/snakepong/geometry'

/** How far `value` is from `from` to `to`, held between 0 and 1. */
export const progress = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1)

export const easeOut = (share: number): number => 1 - (1 - share) ** 3
export const easeInOut = (share: number): number => share * share * (3 - 2 * share)

/** Rises to 1 half way, and falls back. */
export const hump = (share: number): number => 4 * share * (1 - share)

/** Grows a little past 1 and settles. */
export const pop = (share: number): number => easeOut(share) + 0.3 * hump(share) * share
