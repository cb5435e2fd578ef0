import { playAdventure, startAdventure } from '@game/adventure/play'
import type { AdventureAction, AdventureGame } from '@game/adventure/state'
import { viewAdventure, type AdventureView } from '@game/adventure/view'
import { worldOf } from '@game/adventure/world/world'
import type { RosterIndex } from '@game/roster/roster-index'
import type { NewPlayer } from './player'

const TODAY = '2030-01-01'
/** A run that takes more than this is reported as not completed. */
const ACTIONS_PER_SPECIES = 2000

/** A guess at a player's pace, walking and animation included. Anything else takes `other`. */
const SECONDS: Partial<Record<AdventureAction['type'], number>> & { other: number } = {
  meet: 8,
  throw: 7,
  travel: 12,
  refill: 5,
  'pick-up': 4,
  evolve: 20,
  other: 3,
}

export interface Run {
  readonly completed: boolean
  readonly encountersToHalf: number
  readonly encountersToFull: number
  /** The most encounters from one new species to the next, the one that brings it included. */
  readonly longestGap: number
  /** The encounter in which each guardian was caught, and then the finale. */
  readonly encountersToGuardians: readonly number[]
  readonly hours: number
  readonly evolutions: number
  readonly coinsEarned: number
  /** The price of the decorations and outfits not owned at the end, less the coins in hand. */
  readonly coinsShortAtEnding: number
  readonly game: AdventureGame
}

export function runAdventure(roster: RosterIndex, newPlayer: NewPlayer, seed: number): Run {
  const player = newPlayer(worldOf(roster), seed)
  const total = roster.monsters.length
  const discoveries: number[] = []
  const encountersToGuardians: number[] = []
  let game = startAdventure(seed, roster)
  let seconds = 0
  let coinsEarned = 0

  for (let actions = 0; !game.ending && actions < ACTIONS_PER_SPECIES * total; actions++) {
    const action = player(viewAdventure(game, roster, TODAY))
    const played = playAdventure(game, action, roster, TODAY)
    if (!played.ok)
      throw new Error(`Seed ${seed}: ${action.type} was refused: ${played.error.code}.`)
    const { state, events } = played.value
    const { encounters = 0 } = state.counters
    if (state.caught.length > game.caught.length) discoveries.push(encounters)
    if (events.some(({ type }) => type === 'guardian-caught'))
      encountersToGuardians.push(encounters)
    seconds += SECONDS[action.type] ?? SECONDS.other
    coinsEarned += Math.max(state.coins - game.coins, 0)
    game = state
  }

  const { encounters = 0, evolutions = 0 } = game.counters
  const gaps = [...discoveries, encounters].map(
    (at, position) => at - (discoveries[position - 1] ?? 0),
  )
  return {
    completed: game.ending !== null,
    encountersToHalf: discoveries[Math.ceil(total / 2) - 1] ?? encounters,
    encountersToFull: encounters,
    longestGap: gaps.reduce((longest, gap) => Math.max(longest, gap)),
    encountersToGuardians,
    hours: seconds / 3600,
    evolutions,
    coinsEarned,
    coinsShortAtEnding: priceOfTheRest(viewAdventure(game, roster, TODAY)) - game.coins,
    game,
  }
}

function priceOfTheRest({ shop }: AdventureView): number {
  const unowned = [...shop.decorations, ...shop.outfits].filter(({ owned }) => !owned)
  return unowned.reduce((sum, { price }) => sum + price, 0)
}
