import { hashText } from '../lib/hash'
import { memoise } from '../lib/memoise'
import type { RosterIndex } from '../roster/roster-index'
import { toDigits } from './digits'
import { ROSTER_WIDTH } from './envelope'

/** Of the monsters, in order, and nothing else: a copy of a roster under any name has the same. */
export const fingerprintOf = memoise(({ monsters }: RosterIndex): string => {
  const facts = monsters.map(({ name, type, strength, rarity, evolvesInto = [] }) => [
    name,
    type,
    strength,
    rarity,
    evolvesInto,
  ])
  return toDigits(hashText(JSON.stringify(facts)), ROSTER_WIDTH)
})
