import type { CopyNews } from '@shared/storage'
import type { Copy } from './store-file'

export type GoodCopy<Value> = Copy<Value> & { readonly value: Value; readonly stored: object }

export const isGood = <Value>(copy: Copy<Value>): copy is GoodCopy<Value> => copy.status === 'good'

/** What is known of the copies besides their checksums. */
export interface Evidence<Value> {
  /** A copy with a lower one is merely behind. */
  readonly sequenceOf?: (value: Value) => number
  /** Decides where checksums can't: the less the better, and 0 is proof. */
  readonly doubtOf?: (copy: GoodCopy<Value>) => number
}

export interface Choice<Value> {
  readonly best: GoodCopy<Value>
  /** Undefined when there is nothing to tell the player. */
  readonly news?: CopyNews
  /** What the other copy is, if it must be set aside before it is written over. */
  readonly loser?: 'damaged' | 'conflict'
}

/** Chooses between the two copies of a file. Undefined when neither is valid. */
export function chooseCopy<Value>(
  copies: readonly Copy<Value>[],
  { sequenceOf = () => 0, doubtOf = () => 1 }: Evidence<Value> = {},
): Choice<Value> | undefined {
  const isAltered = ({ checksum }: Copy<Value>): boolean => checksum === 'wrong'
  const isProven = (copy: GoodCopy<Value>): boolean =>
    copy.checksum === 'right' || (copy.checksum === 'absent' && doubtOf(copy) === 0)

  const good = copies.filter(isGood)
  const [first, second] = good
  if (first && first.digest === second?.digest) return { best: first }
  const [best, other] = good.sort(
    (a, b) =>
      Number(isAltered(a)) - Number(isAltered(b)) ||
      sequenceOf(b.value) - sequenceOf(a.value) ||
      Number(isProven(b)) - Number(isProven(a)) ||
      doubtOf(a) - doubtOf(b),
  )
  if (!best) return undefined
  if (isAltered(best)) return { best, news: 'altered', loser: other ? 'conflict' : 'damaged' }
  if (!other || isAltered(other)) return { best, news: 'restored', loser: 'damaged' }
  if (sequenceOf(other.value) < sequenceOf(best.value)) return { best }
  const isSettled = isProven(best) && !isProven(other)
  return { best, news: 'differed', loser: isSettled ? 'damaged' : 'conflict' }
}

/** How many values differ between two pieces of JSON. */
export function countDifferences(a: unknown, b: unknown): number {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Number(a !== b)
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])]
  return keys.reduce((sum, key) => sum + countDifferences(Object(a)[key], Object(b)[key]), 0)
}
