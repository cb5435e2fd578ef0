import { playAdventure, startAdventure } from '@game/adventure/play'
import type { AdventureGame } from '@game/adventure/state'
import { viewAdventure, type AdventureView } from '@game/adventure/view'
import { worldOf } from '@game/adventure/world/world'
import type { RosterIndex } from '@game/roster/roster-index'
import type { NewPlayer } from './player'
import { shareOf } from './report'
import { RunLog } from './run-log'

const TODAY = '2030-01-01'
/** A run that takes more than this is reported as not completed. */
const ACTIONS_PER_SPECIES = 2000

export interface Run {
  readonly completed: boolean
  readonly encountersToHalf: number
  readonly encountersToFull: number
  /** The most encounters from one new species to the next, the one that brings it included. */
  readonly longestGap: number
  /** The encounter in which each guardian was caught, and then the finale. */
  readonly encountersToGuardians: readonly number[]
  /** Of the encounters: those with a species that had been caught before. */
  readonly duplicateShare: number
  readonly lastQuarterDuplicateShare: number
  /** Those in which the best plan beat plain throws by more than ten points. */
  readonly planningShare: number
  /** Those that began with a missing species in view. */
  readonly newInViewShare: number
  /** Each opponent counts once, and is lost if the first try was not a win. */
  readonly duels: number
  readonly duelsLost: number
  /** The tries that failed against each guardian in turn, and then the finale. */
  readonly lossesToGuardians: readonly number[]
  readonly hours: number
  readonly evolutions: number
  readonly coinsEarned: number
  readonly coinsOnLooks: number
  /** The price of the gear, decorations and outfits not owned at the end, less the coins in hand. */
  readonly coinsShortAtEnding: number
  readonly game: AdventureGame
}

export function runAdventure(roster: RosterIndex, newPlayer: NewPlayer, seed: number): Run {
  const player = newPlayer(worldOf(roster), seed)
  const total = roster.monsters.length
  const log = new RunLog(worldOf(roster))
  let game = startAdventure(seed, roster)

  for (let actions = 0; !game.ending && actions < ACTIONS_PER_SPECIES * total; actions++) {
    const action = player(viewAdventure(game, roster, TODAY))
    const played = playAdventure(game, action, roster, TODAY)
    if (!played.ok)
      throw new Error(`Seed ${seed}: ${action.type} was refused: ${played.error.code}.`)
    log.record(game, action, played.value)
    game = played.value.state
  }

  const { encounters = 0, evolutions = 0 } = game.counters
  const { discoveries, meetings, encountersToGuardians, coinsEarned, coinsOnLooks } = log
  const rivalries = [...log.rivalries.values()]
  const lastQuarter = meetings.slice(Math.floor(0.75 * meetings.length))
  const gaps = [...discoveries, encounters].map(
    (at, position) => at - (discoveries[position - 1] ?? 0),
  )
  return {
    completed: game.ending !== null,
    encountersToHalf: discoveries[Math.ceil(total / 2) - 1] ?? encounters,
    encountersToFull: encounters,
    longestGap: gaps.reduce((longest, gap) => Math.max(longest, gap)),
    encountersToGuardians,
    duplicateShare: shareOf(meetings, ({ isDuplicate }) => isDuplicate),
    lastQuarterDuplicateShare: shareOf(lastQuarter, ({ isDuplicate }) => isDuplicate),
    planningShare: shareOf(meetings, ({ rewardsPlanning }) => rewardsPlanning),
    newInViewShare: shareOf(meetings, ({ hadNewInView }) => hadNewInView),
    duels: rivalries.length,
    duelsLost: rivalries.filter(({ losses }) => losses > 0).length,
    lossesToGuardians: rivalries.filter(({ isGuardian }) => isGuardian).map(({ losses }) => losses),
    hours: log.seconds / 3600,
    evolutions,
    coinsEarned,
    coinsOnLooks,
    coinsShortAtEnding: priceOfTheRest(viewAdventure(game, roster, TODAY)) - game.coins,
    game,
  }
}

function priceOfTheRest({ shop }: AdventureView): number {
  const unowned = [...shop.gear, ...shop.decorations, ...shop.outfits].filter(({ owned }) => !owned)
  return unowned.reduce((sum, { price }) => sum + price, 0)
}
