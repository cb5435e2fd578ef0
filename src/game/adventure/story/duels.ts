import type { Rank } from '../../duel/cards'
import type { Level } from '../../duel/players'
import { beginScene } from '../activities/dialogue/scene'
import { draftTeam, type Draft, type LineUp, type OpponentRules } from '../activities/duel/line-up'
import { keyOf, type OpponentOf } from '../activities/duel/opponent'
import type { HabitatId } from '../ids'
import type { AdventureGame } from '../state'
import type { Species, World } from '../world/world'
import { rivalsPartnerOf } from './casting'
import { companyOf } from './company'
import type { Meeting, SpeakerId } from './people'
import { routeOf } from './progress'
import { hasHeard, type Step } from './step'
import { WANDERERS } from './wanderers'

type Duellist = OpponentOf<'rival' | 'warden' | 'wanderer'>

interface Strength {
  readonly ranks: readonly Rank[]
  readonly level: Level
  readonly coins: number
}

const REMATCH: Strength = { ranks: [4, 5, 5], level: 'search', coins: 250 }

const RIVAL: Readonly<Record<Meeting, Strength>> = {
  1: { ranks: [1, 2], level: 'greedy', coins: 40 },
  2: { ranks: [2, 2, 3], level: 'careful', coins: 60 },
  3: { ranks: [3, 3, 4], level: 'careful', coins: 80 },
  4: { ranks: [4, 4, 4], level: 'careful', coins: 100 },
  5: { ranks: [4, 4, 5], level: 'search', coins: 150 },
}

/** These two go by the habitat's place in the player's route. */
const WARDENS: readonly Strength[] = [
  { ranks: [1, 1, 2], level: 'greedy', coins: 50 },
  { ranks: [2, 2, 3], level: 'careful', coins: 60 },
  { ranks: [3, 3, 3], level: 'careful', coins: 70 },
  { ranks: [3, 4, 4], level: 'careful', coins: 80 },
  { ranks: [4, 4, 5], level: 'search', coins: 90 },
  { ranks: [4, 4, 5], level: 'search', coins: 100 },
]
const WANDERING: readonly Strength[] = [
  { ranks: [1, 1, 2], level: 'greedy', coins: 30 },
  { ranks: [2, 3, 3], level: 'greedy', coins: 35 },
  { ranks: [2, 3, 3], level: 'careful', coins: 40 },
  { ranks: [3, 3, 4], level: 'careful', coins: 45 },
  { ranks: [4, 4, 4], level: 'careful', coins: 50 },
  { ranks: [4, 4, 5], level: 'careful', coins: 55 },
]

/** The rival fights this one without the partner, after their quarrel. */
const ESTRANGED: Meeting = 4

export function duellistOf(opponent: Duellist): SpeakerId {
  if (opponent.kind === 'warden') return `warden-${opponent.habitat}`
  return opponent.kind === 'rival' ? 'rival' : opponent.wanderer
}

function stepFor(game: AdventureGame, world: World, opponent: Duellist): Step | undefined {
  return companyOf(game, world).find(({ duel }) => duel && keyOf(duel.opponent) === keyOf(opponent))
}

const commonersOf = (world: World, habitats: readonly HabitatId[]): Species[] =>
  world.commoners.filter(({ habitat }) => habitats.includes(habitat))

type Plan = Strength & Pick<Draft, 'from' | 'ace'>

function rivalsPlan(game: AdventureGame, world: World, opponent: OpponentOf<'rival'>): Plan {
  const { meeting, rematch } = opponent
  const partner = rivalsPartnerOf(game.caught, world, meeting)
  const from = commonersOf(world, routeOf(game, world)).filter(
    ({ name }) => !partner.family.includes(name),
  )
  const strength = rematch ? REMATCH : RIVAL[meeting]
  return meeting === ESTRANGED ? { ...strength, from } : { ...strength, from, ace: partner }
}

function planOf(game: AdventureGame, world: World, opponent: Duellist): Plan {
  if (opponent.kind === 'rival') return rivalsPlan(game, world, opponent)
  const isWarden = opponent.kind === 'warden'
  const { habitat } = isWarden ? opponent : WANDERERS[opponent.wanderer]
  const rung = (isWarden ? WARDENS : WANDERING)[routeOf(game, world).indexOf(habitat)]
  return { ...(opponent.rematch || !rung ? REMATCH : rung), from: commonersOf(world, [habitat]) }
}

export const PEOPLES_DUELS: OpponentRules<Duellist> = {
  refusal(game, world, opponent) {
    const step = stepFor(game, world, opponent)
    return step && hasHeard(game, step.scene) ? undefined : { code: 'opponent-not-ready' }
  },

  lineUp(game, world, opponent): LineUp {
    const { level, coins, ...draft } = planOf(game, world, opponent)
    const team = draftTeam(world, { ...draft, seed: `${game.season} ${keyOf(opponent)}` })
    return { place: game.place, team, twists: [], level, healthPercent: 110, coins }
  },

  afterWin(turn, opponent) {
    const won = stepFor(turn.game, turn.world, opponent)?.duel?.won
    if (won) beginScene(turn, won)
  },
}
