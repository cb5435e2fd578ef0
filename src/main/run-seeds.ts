import { randomInt } from 'node:crypto'
import { MAX_SEED } from './launch-options'

/** With `--seed`, runs count up from it: each is different, and every launch is the same. */
export function runSeeds(first: number | undefined): () => number {
  let next = first
  return () => (next === undefined ? randomInt(MAX_SEED + 1) : next++ % (MAX_SEED + 1))
}
