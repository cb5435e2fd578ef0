import { MAX_COUNT } from './limits'
import { memoise } from '../lib/memoise'
import type { Tally } from './state'

export const cappedSum = (count: number, more: number): number => Math.min(count + more, MAX_COUNT)

const mapOf = memoise((tally: Tally) => new Map(tally))

export function amountIn(tally: Tally, name: string): number {
  return mapOf(tally).get(name) ?? 0
}

/** An entry that comes to nothing is dropped. */
export function added(tally: Tally, name: string, amount: number): Tally {
  const total = cappedSum(amountIn(tally, name), amount)
  const position = tally.findIndex(([key]) => key === name)
  if (total <= 0) return without(tally, name)
  return position < 0 ? [...tally, [name, total]] : tally.with(position, [name, total])
}

export function without(tally: Tally, name: string): Tally {
  return tally.filter(([key]) => key !== name)
}
