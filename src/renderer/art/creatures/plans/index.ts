import * as beasts from './beasts'
import * as birds from './birds'
import * as blobs from './blobs'
import * as bugs from './bugs'
import * as earthen from './earthen'
import * as fighters from './fighters'
import * as grazers from './grazers'
import type { Plan } from './plan'
import * as plants from './plants'
import * as serpents from './serpents'
import * as shore from './shore'
import * as spirits from './spirits'
import * as swimmers from './swimmers'
import * as uprights from './uprights'

/** Whatever one of these files exports is a plan, under that name. */
export const PLANS = {
  ...beasts,
  ...birds,
  ...blobs,
  ...bugs,
  ...earthen,
  ...fighters,
  ...grazers,
  ...plants,
  ...serpents,
  ...shore,
  ...spirits,
  ...swimmers,
  ...uprights,
} satisfies Record<string, Plan>
