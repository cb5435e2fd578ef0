import { MONSTER_TYPES, type Monster } from '@game/roster/monster'
import { hashText } from '../hash'
import type { Design } from './design'
import { DESIGNS } from './designs'
import { cycle } from './drawing/geometry'

const ALL = new Map(MONSTER_TYPES.flatMap((type) => Object.entries(DESIGNS[type])))

export function designFor({ name }: Pick<Monster, 'name' | 'type' | 'strength'>): Design {
  return ALL.get(name) ?? cycle([...ALL.values()], hashText(name))
}
