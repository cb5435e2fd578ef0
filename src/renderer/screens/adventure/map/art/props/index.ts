import { AWAKENING } from './awakening'
import { DECORATIONS } from './decorations'
import { FARM } from './farm'
import { GATES } from './gates'
import { GREENERY } from './greenery'
import { HIGHLANDS } from './highlands'
import type { Prop } from './prop'
import { ROCKS } from './rocks'
import { VILLAGE } from './village'
import { WETLANDS } from './wetlands'

const CATALOGUE = {
  ...GREENERY,
  ...FARM,
  ...VILLAGE,
  ...AWAKENING,
  ...GATES,
  ...WETLANDS,
  ...ROCKS,
  ...HIGHLANDS,
  ...DECORATIONS,
}

export type PropId = keyof typeof CATALOGUE

export const PROPS: Record<PropId, Prop> = CATALOGUE

export const isPropId = (id: string): id is PropId => id in PROPS
