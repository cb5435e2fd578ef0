import { awardAchievements } from './progress/achievements'
import { endWhenComplete, payMilestones } from './progress/registering'
import type { Turn } from './turn'
import { postRequests } from './village/requests'
import { announceSupplies, deliverStars } from './village/shop'
import { replenish } from './wild/arrivals'
import { openHabitats } from './wild/grounds'
import { summonGuardian } from './wild/guardians'
import { layTracks } from './wild/tracks'

/** All that follows from an action, in order. A step with nothing to do draws no random number. */
const CONSEQUENCES = [
  payMilestones,
  deliverStars,
  openHabitats,
  summonGuardian,
  announceSupplies,
  layTracks,
  replenish,
  postRequests,
  awardAchievements,
  endWhenComplete,
]

export function settle(turn: Turn): void {
  for (const consequence of CONSEQUENCES) consequence(turn)
}
