import { NUMBERS } from '../../../duel/moves'
import { LEVELS, type Level } from '../../../duel/players'
import { openingPosition, startSide, type Position, type Side } from '../../../duel/position'
import { TEAM_SIZE, type Team } from '../../../duel/team'
import type { Difficulty, Place } from '../../ids'
import type { AdventureGame } from '../../state'
import { amountIn } from '../../tally'
import type { World } from '../../world/world'
import { hasBeaten, keyOf, type Opponent } from './opponent'
import { rulesFor } from './opponents'

export const BOND_FOR_A_WIN = 2
/** Of the opponent's health, for each empty place: with so few, there is no matchup to choose. */
const SHORT_HANDED_PERCENT = 25

interface Handicap {
  /** Steps up or down from the opponent's own level. */
  readonly levels: number
  readonly healthPercent: number
  /** Duels have no dice, so without this a player who repeats their moves would lose for ever. */
  readonly tiring: { readonly percent: number; readonly most: number }
}

const HANDICAPS: Record<Difficulty, Handicap> = {
  gentle: { levels: -2, healthPercent: 70, tiring: { percent: 20, most: 95 } },
  fair: { levels: 0, healthPercent: 100, tiring: { percent: 6, most: 95 } },
  fierce: { levels: 1, healthPercent: 115, tiring: { percent: 0, most: 0 } },
}

/** The next duel against an opponent, as it would begin now. */
interface Terms {
  readonly place: Place
  readonly foe: Side
  readonly level: Level
  readonly sparks: number
  readonly coins: number
  readonly losses: number
  readonly tiredPercent: number
}

/** `size` is that of the trainer's team. */
export function termsFor(
  game: AdventureGame,
  world: World,
  opponent: Opponent,
  size: number,
): Terms {
  const lineUp = rulesFor(opponent).lineUp(game, world, opponent)
  const { levels, healthPercent, tiring } = HANDICAPS[game.difficulty]
  const losses = amountIn(game.losses, keyOf(opponent))
  const tiredPercent = Math.min(losses * tiring.percent, tiring.most)
  const shortHanded = 100 - SHORT_HANDED_PERCENT * (TEAM_SIZE - size)
  const percents = [lineUp.healthPercent, healthPercent, 100 - tiredPercent, shortHanded]
  const share = percents.reduce((product, percent) => product * percent) / 100 ** percents.length
  const team = lineUp.team
    .slice(-size)
    .map((card) => ({ ...card, health: Math.max(Math.round(card.health * share), 1) }))
  const level = LEVELS.indexOf(lineUp.level) + levels
  return {
    place: lineUp.place,
    foe: startSide(team, { twists: lineUp.twists, spare: 0 }),
    level: LEVELS[Math.max(level, 0)] ?? 'search',
    sparks: NUMBERS.startingSparks + Number(game.gear.includes('spark-flask')),
    coins: hasBeaten(game, opponent) ? 0 : lineUp.coins,
    losses,
    tiredPercent,
  }
}

export const openingOf = (team: Team, { foe, sparks }: Pick<Terms, 'foe' | 'sparks'>): Position =>
  openingPosition([{ ...startSide(team), sparks }, foe])
