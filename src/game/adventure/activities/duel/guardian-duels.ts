import { asGiant, type Rank } from '../../../duel/cards'
import type { Level } from '../../../duel/players'
import type { TwistId } from '../../../duel/twists/twists'
import { guardianSighting, keepersOf, opponentFor } from '../../habitats/guardians'
import { tameGuardian, type Keeper } from '../../habitats/guardians'
import type { HabitatId } from '../../ids'
import type { AdventureGame } from '../../state'
import { storyGate } from '../../story/gate'
import type { World } from '../../world/world'
import { beginEncounter } from '../encounter/in-habitat'
import { draftTeam, type OpponentRules } from './line-up'
import { hasBeaten, type Opponent, type OpponentOf } from './opponent'

type Guardian = OpponentOf<'guardian' | 'finale'>

interface Step {
  /** The guardian's is the last. */
  readonly ranks: readonly Rank[]
  readonly level: Level
  readonly healthPercent: number
  readonly coins: number
}

const FINALE: Step = { ranks: [3, 3, 5], level: 'search', healthPercent: 100, coins: 500 }
const REMATCH: Step = { ranks: [3, 4, 5], level: 'search', healthPercent: 100, coins: 300 }

/** By how many guardians came before, so the order of the habitats is the player's to choose. */
const LADDER: readonly Step[] = [
  { ranks: [1, 1, 4], level: 'greedy', healthPercent: 100, coins: 150 },
  { ranks: [1, 2, 4], level: 'greedy', healthPercent: 100, coins: 180 },
  { ranks: [1, 2, 5], level: 'careful', healthPercent: 100, coins: 210 },
  { ranks: [2, 2, 5], level: 'careful', healthPercent: 100, coins: 240 },
  { ranks: [2, 3, 5], level: 'careful', healthPercent: 100, coins: 270 },
  { ranks: [3, 3, 5], level: 'careful', healthPercent: 100, coins: 300 },
]

/** `healthPercent` evens out the rules, of which some help a guardian more than others. */
const RULES: Record<HabitatId | 'finale', { twist: TwistId; healthPercent: number }> = {
  fields: { twist: 'wind-up', healthPercent: 100 },
  lake: { twist: 'tide', healthPercent: 100 },
  caves: { twist: 'stone-hide', healthPercent: 100 },
  ridge: { twist: 'hot-ground', healthPercent: 100 },
  marsh: { twist: 'mire', healthPercent: 100 },
  summit: { twist: 'thin-air', healthPercent: 100 },
  finale: { twist: 'echoes', healthPercent: 100 },
}

export const isGuardianDuel = (opponent: Opponent): opponent is Guardian =>
  ['guardian', 'finale'].includes(opponent.kind)

/** What a monster's history calls the win. */
export const honourOf = (opponent: Guardian): HabitatId | 'finale' =>
  opponent.kind === 'finale' ? 'finale' : opponent.habitat

/** With its place in the order of meeting. */
function find(game: AdventureGame, world: World, opponent: Guardian) {
  const keepers = keepersOf(game, world)
  const position = keepers.findIndex(
    (each) => honourOf(opponentFor(each, world)) === honourOf(opponent),
  )
  const keeper: Keeper | undefined = keepers[position]
  return { keeper, position }
}

export const GUARDIAN_DUELS: OpponentRules<Guardian> = {
  refusal(game, world, opponent) {
    const { keeper } = find(game, world, opponent)
    if (!keeper) return { code: 'no-such-opponent' }
    const isBeaten = hasBeaten(game, opponentFor(keeper, world))
    const isReady = opponent.rematch ? isBeaten && keeper.status === 'caught' : keeper.awaitsDuel
    if (isReady) return storyGate(game, opponent)
    return { code: isBeaten && !opponent.rematch ? 'already-beaten' : 'opponent-not-ready' }
  },

  lineUp(game, world, opponent) {
    const { keeper, position } = find(game, world, opponent)
    const ace = keeper ? world.named(keeper.name) : world.finale
    const isFinale = opponent.kind === 'finale'
    const firstTime = isFinale ? FINALE : (LADDER[position] ?? FINALE)
    const { ranks, level, healthPercent, coins } = opponent.rematch ? REMATCH : firstTime
    const rule = RULES[honourOf(opponent)]
    // The finale's companions are guardians, and a guardian's are its neighbours.
    const from = isFinale
      ? world.habitats.flatMap(({ guardian }) => guardian ?? [])
      : world.species.filter((each) => each.habitat === ace.habitat && each !== world.finale)
    const team = draftTeam(world, { ranks, from, ace, seed: String(game.season) })
    return {
      place: ace.habitat,
      team: team.map((card) => (card.name === ace.name ? asGiant(card, card.health) : card)),
      twists: [rule.twist],
      level,
      healthPercent: (healthPercent * rule.healthPercent) / 100,
      coins,
    }
  },

  onWin(turn, opponent) {
    const { keeper } = find(turn.game, turn.world, opponent)
    if (keeper) tameGuardian(turn, keeper)
  },

  afterWin(turn, opponent) {
    const { keeper } = find(turn.game, turn.world, opponent)
    const sighting = keeper && guardianSighting(turn.game, keeper)
    if (sighting && turn.game.place === keeper.habitat) beginEncounter(turn, sighting)
  },
}
