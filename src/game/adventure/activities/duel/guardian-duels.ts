import { asGiant, type Card, type Rank } from '../../../duel/cards'
import type { Level } from '../../../duel/players'
import type { TwistId } from '../../../duel/twists/twists'
import {
  guardianSighting,
  keepersOf,
  opponentFor,
  tameGuardian,
  type Keeper,
} from '../../habitats/guardians'
import type { HabitatId } from '../../ids'
import type { AdventureGame } from '../../state'
import { storyGate } from '../../story/gate'
import type { Species, World } from '../../world/world'
import { beginEncounter } from '../encounter/in-habitat'
import { draftTeam, type Draft, type OpponentRules } from './line-up'
import { hasBeaten, type Opponent, type OpponentOf } from './opponent'

type Guardian = OpponentOf<'guardian' | 'finale'>

interface Rung {
  /** The guardian's is the last. */
  readonly ranks: readonly Rank[]
  readonly level: Level
  readonly might: Might
  readonly coins: number
}

/** The guardian's own: a share of its card's health, and what is added to its power. */
type Might = readonly [healthPercent: number, power: number]

const FINALE: Rung = { ranks: [4, 4, 5], level: 'search', might: [150, 1], coins: 500 }
const REMATCH: Rung = { ranks: [4, 4, 5], level: 'search', might: [160, 1], coins: 300 }

/** By how many guardians came before, so the order of the habitats is the player's to choose. */
const LADDER: readonly Rung[] = [
  { ranks: [1, 1, 4], level: 'greedy', might: [160, 0], coins: 150 },
  { ranks: [1, 1, 4], level: 'careful', might: [100, 0], coins: 180 },
  { ranks: [1, 2, 4], level: 'careful', might: [115, 0], coins: 210 },
  { ranks: [1, 2, 5], level: 'careful', might: [130, 0], coins: 240 },
  { ranks: [2, 2, 5], level: 'careful', might: [145, 1], coins: 270 },
  { ranks: [2, 3, 5], level: 'careful', might: [140, 1], coins: 300 },
]

/** `might` evens out the habitats, since some rules and some types help a guardian more. */
const RULES: Record<HabitatId | 'finale', { twist: TwistId; might: Might }> = {
  fields: { twist: 'wind-up', might: [100, 0] },
  lake: { twist: 'tide', might: [130, 2] },
  caves: { twist: 'stone-hide', might: [95, 0] },
  ridge: { twist: 'hot-ground', might: [80, -1] },
  marsh: { twist: 'mire', might: [95, 0] },
  summit: { twist: 'thin-air', might: [100, 0] },
  finale: { twist: 'echoes', might: [100, 0] },
}

const mightier = (card: Card, [healthPercent, power]: Might): Card =>
  asGiant(card, Math.round((card.health * healthPercent) / 100), card.power + power)

export const isGuardianDuel = (opponent: Opponent): opponent is Guardian =>
  ['guardian', 'finale'].includes(opponent.kind)

/** What a monster's history calls the win. */
export const honourOf = (opponent: Guardian): HabitatId | 'finale' =>
  opponent.kind === 'finale' ? 'finale' : opponent.habitat

/** With its place in the order of meeting. */
function findKeeper(game: AdventureGame, world: World, opponent: Guardian) {
  const keepers = keepersOf(game, world)
  const position = keepers.findIndex(
    (each) => honourOf(opponentFor(each, world)) === honourOf(opponent),
  )
  const keeper: Keeper | undefined = keepers[position]
  return { keeper, position }
}

/** The finale's are guardians. A guardian's are neighbours, and after the first a bodyguard. */
function companionsOf(ace: Species, world: World, isWary: boolean): Pick<Draft, 'from' | 'second'> {
  if (ace === world.finale)
    return { from: world.habitats.flatMap(({ guardian }) => guardian ?? []) }
  const neighbours = world.commoners.filter(({ habitat }) => habitat === ace.habitat)
  if (!isWary) return { from: neighbours }
  // A team of the one type that beats the guardian should not be the whole answer.
  const threats = world.roster.types.filter((type) => world.strongAgainst(type).includes(ace.type))
  const bodyguards = world.commoners.filter(
    ({ type }) =>
      type !== ace.type && world.strongAgainst(type).some((each) => threats.includes(each)),
  )
  const unlike = neighbours.filter(({ type }) => type !== ace.type)
  return { from: unlike.length > 0 ? unlike : neighbours, second: bodyguards }
}

export const GUARDIAN_DUELS: OpponentRules<Guardian> = {
  refusal(game, world, opponent) {
    const { keeper } = findKeeper(game, world, opponent)
    if (!keeper) return { code: 'no-such-opponent' }
    const isBeaten = hasBeaten(game, opponentFor(keeper, world))
    const isReady = opponent.rematch ? isBeaten && keeper.status === 'caught' : keeper.awaitsDuel
    if (isReady) return storyGate(game, opponent)
    return { code: isBeaten && !opponent.rematch ? 'already-beaten' : 'opponent-not-ready' }
  },

  lineUp(game, world, opponent) {
    const { keeper, position } = findKeeper(game, world, opponent)
    const ace = keeper ? world.named(keeper.name) : world.finale
    const isFinale = opponent.kind === 'finale'
    const firstTime = isFinale ? FINALE : (LADDER[position] ?? FINALE)
    const { ranks, level, might, coins } = opponent.rematch ? REMATCH : firstTime
    const rule = RULES[honourOf(opponent)]
    const seed = String(game.season)
    const companions = companionsOf(ace, world, position > 0 || opponent.rematch === true)
    const team = draftTeam(world, { ...companions, ranks, ace, seed })
    return {
      place: ace.habitat,
      team: team.map((card) =>
        card.name === ace.name ? [might, rule.might].reduce(mightier, card) : card,
      ),
      twists: [rule.twist],
      level,
      healthPercent: 100,
      coins,
    }
  },

  onWin(turn, opponent) {
    const { keeper } = findKeeper(turn.game, turn.world, opponent)
    if (keeper) tameGuardian(turn, keeper)
  },

  afterWin(turn, opponent) {
    const { keeper } = findKeeper(turn.game, turn.world, opponent)
    const sighting = keeper && guardianSighting(turn.game, keeper)
    if (sighting && turn.game.place === keeper.habitat) beginEncounter(turn, sighting)
  },
}
