import { clamp } from '@game/arcade/frogger/board'

export const TURN = 2 * Math.PI

export const lerp = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount

/** How far `value` has come from `from` to `to`, held between 0 and 1. */
export const span = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1)

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3

/** Goes a little past 1 and settles on it. */
export const overshoot = (progress: number): number =>
  1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2

/** Rises from 0 to 1 and falls again. */
export const arch = (progress: number): number => Math.sin(progress * Math.PI)

/** A stable number from 0 up to 1 that looks unrelated to its neighbours'. */
export function jitter(seed: number): number {
  const noise = Math.sin(seed * 127.1 + 311.7) * 43758.5453
  return noise - Math.floor(noise)
}
