import { hashText } from '@renderer/art/hash'

export type Choices<T> = readonly [T, ...T[]]

/** Stable variety: the same seed always gives the same run of choices. */
export interface Dice {
  between(low: number, high: number): number
  chance(probability: number): boolean
  pick<T>(choices: Choices<T>): T
}

export function createDice(seed: string): Dice {
  let state = hashText(seed)
  const roll = (): number => {
    state = hashText(`${state}:${seed}`)
    return state / 2 ** 32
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
