import * as birds from './birds'
import * as bugs from './bugs'
import * as fourLegged from './four-legged'
import * as oddities from './oddities'
import type { Plan } from './plan'
import * as plants from './plants'
import * as serpents from './serpents'
import * as swimmers from './swimmers'
import * as twoLegged from './two-legged'

/** Whatever a plans file exports is a plan, under that name. */
export const PLANS = {
  ...birds,
  ...bugs,
  ...fourLegged,
  ...oddities,
  ...plants,
  ...serpents,
  ...swimmers,
  ...twoLegged,
} satisfies Record<string, Plan>
