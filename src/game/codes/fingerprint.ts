import { hashText } from '../lib/hash'
import { memoise } from '../lib/memoise'
import type { RosterIndex } from '../roster/roster-index'
import { toDigits } from './digits'
import { ROSTER_WIDTH } from './envelope'

/** Of what the rules read: a copy of a roster under any name, or with other looks, has the same. */
export const fingerprintOf = memoise(({ monsters }: RosterIndex): string => {
  const facts = monsters.map(
    ({ name, type, strength, rarity, evolvesInto = [], signature, trick }) => [
      name,
      type,
      strength,
      rarity,
      evolvesInto,
      ...(signature || trick ? [signature ?? '', trick ?? ''] : []),
    ],
  )
  return toDigits(hashText(JSON.stringify(facts)), ROSTER_WIDTH)
})
