import { omit } from '../lib/omit'
import { ok, refuse } from '../lib/result'
import type { RosterIndex } from '../roster/roster-index'
import { withoutLastRelease } from '../trainer/last-release'
import { finishScene, nextLine, putInJournal } from './activities/dialogue/dialogue'
import { playChallenge } from './activities/duel/challenge'
import { playEncounter } from './activities/encounter/in-habitat'
import { playExpedition } from './activities/expedition/expedition'
import { playRoaming } from './activities/roaming/roaming'
import { newGame, playStarter } from './activities/starter/starter'
import type { AdventureResult } from './events'
import { replenish } from './habitats/arrivals'
import { summonGuardians } from './habitats/guardians'
import { openHabitats } from './habitats/opening'
import { awardAchievements } from './progress/achievements'
import { hasBegun } from './progress/census'
import { endWhenComplete, payMilestones } from './progress/registering'
import { postRequests } from './progress/requests'
import { announceSupplies, deliverStars, topUp } from './shop/shop'
import type { AdventureAction, AdventureGame, GameAction } from './state'
import { cappedSum } from './tally'
import { Turn, type MaybeRefusal } from './turn'
import { worldOf } from './world/world'

/** All that follows from an action, in order. A step with nothing to do draws no random number. */
const CONSEQUENCES = [
  payMilestones,
  deliverStars,
  topUp,
  openHabitats,
  summonGuardians,
  announceSupplies,
  replenish,
  postRequests,
  awardAchievements,
  endWhenComplete,
]

/** The game then waits for `choose-starter`. The roster's world is worked out now, and kept. */
export function startAdventure(seed: number, roster: RosterIndex): AdventureGame {
  worldOf(roster)
  return newGame(seed)
}

/** `today` is the player's own date, as YYYY-MM-DD. */
export function playAdventure(
  game: AdventureGame,
  action: AdventureAction,
  roster: RosterIndex,
  today: string,
): AdventureResult {
  if (action.type === 'set-difficulty') {
    return ok({ state: { ...game, difficulty: action.difficulty }, events: [] })
  }
  if (action.type === 'dismiss-whats-new') return ok({ state: omit(game, 'whatsNew'), events: [] })
  const turn = new Turn(game, worldOf(roster), today)
  // The ending comes between the last catch's card and the map, where its release can be undone.
  if (action.type !== 'finish-ending') turn.settleRelease()
  const refusal = playActivity(turn, action)
  if (refusal) return refuse(refusal)
  // The world is set up by the choice of a starter, and not by the scene before it.
  if (hasBegun(turn.game)) for (const consequence of CONSEQUENCES) consequence(turn)
  return ok(turn.finish())
}

/** For a verified arcade or Gauntlet run, once. Only a positive whole number pays. */
export function payForRun(game: AdventureGame, coins: number): AdventureGame {
  if (!Number.isInteger(coins) || coins <= 0) return game
  return { ...withoutLastRelease(game), coins: cappedSum(game.coins, coins) }
}

function playActivity(turn: Turn, action: GameAction): MaybeRefusal {
  const { activity } = turn.game
  switch (activity.type) {
    case 'starter':
      return playStarter(turn, action)
    case 'roaming':
      return playRoaming(turn, action)
    case 'encounter':
      return playEncounter(turn, activity.sightingId, action)
    case 'expedition':
      return playExpedition(turn, activity, action)
    case 'duel':
      return playChallenge(turn, activity, action)
    case 'dialogue':
      if (action.type === 'next-line') return nextLine(turn, activity)
      if (action.type === 'skip-scene') return finishScene(turn, activity)
      // Doing anything else walks out of the scene.
      putInJournal(turn, activity.scene)
      return playActivity(turn, action)
    default:
      return activity satisfies never
  }
}
