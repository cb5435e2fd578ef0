import { hashText } from '@game/lib/hash'

export type Choices<T> = readonly [T, ...T[]]

/** Stable variety: the same seed always gives the same run of choices. */
export interface Dice {
  between(low: number, high: number): number
  chance(probability: number): boolean
  pick<T>(choices: Choices<T>): T
}

export function createDice(seed: string): Dice {
  let state = hashText(seed)
  // A counter, scrambled as MurmurHash3 scrambles its result.
  const roll = (): number => {
    state = (state + 0x9e3779b9) >>> 0
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
  return {
    between: (low, high) => low + roll() * (high - low),
    chance: (probability) => roll() < probability,
    pick: (choices) => inTurn(choices, Math.floor(roll() * choices.length)),
  }
}

/** The choice whose turn it is, going round and round. */
export function inTurn<T>(choices: Choices<T>, turn: number): T {
  return choices[turn % choices.length] ?? choices[0]
}
