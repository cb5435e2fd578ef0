import { awardAchievements } from './progress/achievements'
import { endWhenComplete, payMilestones } from './progress/registering'
import type { Turn } from './turn'
import { postRequests } from './progress/requests'
import { announceSupplies, deliverStars } from './shop/shop'
import { replenish } from './habitats/arrivals'
import { openHabitats } from './habitats/habitat-state'
import { summonGuardian } from './habitats/guardians'
import { layTracks } from './habitats/tracks'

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
