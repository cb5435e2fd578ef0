import type { DecorationId } from '@game/adventure/ids'
import type { Door } from '../../types'
import { GREENERY } from './greenery'
import type { Prop } from './prop'

const CATALOGUE = { ...GREENERY }

export type PropId = keyof typeof CATALOGUE | Door | DecorationId

export const PROPS = CATALOGUE as Record<string, Prop> as Record<PropId, Prop>

export const isPropId = (id: string): id is PropId => id in PROPS
