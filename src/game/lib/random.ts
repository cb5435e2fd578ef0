import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A generator at rest: plain numbers that are saved with the game. */
export type RandomState = readonly number[]

/** A generator in use. A rule opens one, draws from it, and stores `state()` in its result. */
export interface Dice {
  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number
  /** A number from 0 up to, but not including, 1. */
  fraction(): number
  state(): RandomState
}

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed)
  // Without a jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump()
  return generator.getState()
}

export function openDice(state: RandomState): Dice {
  const generator = xoroshiro128plusFromState(state)
  return {
    integer: (min, max) => uniformInt(generator, min, max),
    fraction: () => uniformFloat64(generator),
    state: () => generator.getState(),
  }
}

/** The item on which `fraction` (0 up to 1) falls when the weights are laid end to end. */
export function pickWeighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  fraction: number,
): T {
  let remaining = fraction * items.reduce((total, item) => total + weightOf(item), 0)
  const picked = items.find((item) => (remaining -= weightOf(item)) < 0) ?? items.at(-1)
  if (picked === undefined) throw new RangeError('There is nothing to pick from.')
  return picked
}

export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(dice.integer(0, left.length - 1), 1))
}
