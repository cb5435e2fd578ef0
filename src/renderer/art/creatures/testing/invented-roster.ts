import { MONSTER_TYPES } from '@game/roster/monster'
import { cycle } from '../drawing/geometry'

const STARTS = ['Bram', 'Fizz', 'Mol', 'Quib', 'Snor', 'Tum', 'Wick', 'Zan', 'Pip', 'Glim', 'Hob']
const MIDDLES = ['a', 'e', 'i', 'o', 'u', 'er', 'le']
const ENDS = [
  'bit',
  'dor',
  'kin',
  'let',
  'mop',
  'nook',
  'paw',
  'rax',
  'tail',
  'wing',
  'zel',
  'gus',
  'fin',
]
const TYPES = [...MONSTER_TYPES, 'Steel', 'Dark', 'Cheese', 'Cosmic']

/** Up to a thousand monsters that have no design of their own, of standard and unknown types. */
export function inventedRoster(count: number) {
  return Array.from({ length: count }, (_, i) => ({
    name: cycle(STARTS, i) + cycle(MIDDLES, i) + cycle(ENDS, i),
    type: cycle(TYPES, i),
    strength: 200 + ((i * 137) % 400),
  }))
}
