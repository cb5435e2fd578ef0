import { MONSTER_TYPES, type Monster } from '@game/roster/monster'
import type { Design } from './design'
import { DESIGNS } from './designs'
import { invent, retype } from './invention/invent'
import { asWorn, isDesign } from './kit'

const BUILT_IN = new Map(
  MONSTER_TYPES.flatMap((type) =>
    Object.entries(DESIGNS[type]).map(([name, design]) => [name, { type, design }] as const),
  ),
)

export function designFor({
  name,
  type,
  strength,
  look,
}: Pick<Monster, 'name' | 'type' | 'strength' | 'look'>): Design {
  if (isDesign(look)) return asWorn(look)
  const builtIn = BUILT_IN.get(name)
  if (!builtIn) return invent(name, type, strength)
  return builtIn.type === type ? builtIn.design : retype(builtIn.design, name, type)
}
