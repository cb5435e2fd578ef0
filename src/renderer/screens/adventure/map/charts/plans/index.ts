import type { MapId } from '../../types'
import type { Plan } from '../plan'
import { caves } from './caves'
import { fields } from './fields'
import { lake } from './lake'
import { marsh } from './marsh'
import { ranch } from './ranch'
import { ridge } from './ridge'
import { summit } from './summit'
import { village } from './village'

export const PLANS: Record<MapId, Plan> = {
  village,
  fields,
  lake,
  caves,
  ridge,
  marsh,
  summit,
  ranch,
}
