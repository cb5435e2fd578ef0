import { clamp } from '@game/lib/clamp'

export const TURN = 2 * Math.PI

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount

/** How far `value` has come from `from` to `to`, held between 0 and 1. */
export const span = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1)

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3
export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress)

/** Rises from 0 to 1 and falls again. */
export const arch = (progress: number): number => 4 * progress * (1 - progress)

/** Goes a little past 1 and settles on it. */
export const overshoot = (progress: number): number =>
  easeOut(progress) + 0.3 * arch(progress) * progress

/** A stable number from 0 up to 1 that looks unrelated to its neighbours'. */
export function jitter(seed: number): number {
  const noise = Math.sin(seed * 127.1 + 311.7) * 43758.5453
  return noise - Math.floor(noise)
}
