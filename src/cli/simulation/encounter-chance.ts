import type { Odds } from '@game/throw/throw'

/** The chance of a catch from throwing with the same odds until the encounter is over. */
export function encounterChance({ rolls, caught, brokeFree }: Odds, throws = Infinity): number {
  const again = brokeFree / rolls
  return again === 1 ? 0 : ((caught / rolls) * (1 - again ** throws)) / (1 - again)
}
