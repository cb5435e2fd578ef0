import { asGiant, RANKS, type Rank } from '../duel/cards'
import { LEVELS, type Level } from '../duel/players'
import { TEAM_SIZE, type Team } from '../duel/team'
import { CHARM_IDS } from '../duel/twists/charms'
import { shuffled, type Dice } from '../lib/random'
import type { RosterIndex } from '../roster/roster-index'
import { dealCards, oneOf } from './dealing'
import { grown } from './effects'
import type { Region } from './ids'
import {
  CHAMPION,
  GUARDIAN,
  GUARDIAN_RULES,
  HARDSHIP_NUMBERS,
  hasHardship,
  TRAINING,
  type DuelLeg,
} from './tuning'
import type { Opponent } from './view-types'

export interface Foe {
  readonly opponent: Opponent
  /** Its monsters as they would join the player, with nothing that the tier gave them. */
  readonly recruits: Team
}

interface Dealer {
  readonly roster: RosterIndex
  readonly tier: number
  readonly dice: Dice
}

export function dealFoe(kind: 'duel' | 'champion', leg: DuelLeg, dealer: Dealer): Foe {
  const { roster, tier, dice } = dealer
  const isChampion = kind === 'champion'
  const ranks = ranksTotalling(leg.ranks + (isChampion ? CHAMPION.ranks : 0), dice)
  const recruits = trained(dealCards(roster, ranks, dice), leg.training)
  const charms =
    leg.charms +
    (isChampion ? CHAMPION.charms : 0) +
    Number(hasHardship(tier, isChampion ? 'keen-champions' : 'charmed-foes'))
  const twists = shuffled(CHARM_IDS, dice).slice(0, charms)
  return { recruits, opponent: atTier({ team: recruits, level: leg.level, twists }, tier) }
}

export function dealGuardian(region: Region, { roster, tier, dice }: Dealer): Opponent {
  const { twist, health } = GUARDIAN_RULES[hasHardship(tier, 'echoes') ? 'echoes' : region]
  const growth = hasHardship(tier, 'grown-guardian') ? HARDSHIP_NUMBERS.guardianHealth : 0
  const team = trained(dealCards(roster, GUARDIAN.ranks, dice), GUARDIAN.training).map(
    (card, slot) => (slot === 0 ? asGiant(card, health + growth) : card),
  )
  const charms = shuffled(CHARM_IDS, dice).slice(0, GUARDIAN.charms)
  return atTier({ team, level: GUARDIAN.level, twists: [twist, ...charms] }, tier)
}

function atTier({ team, level, twists }: Opponent, tier: number): Opponent {
  const health = hasHardship(tier, 'hardy-foes') ? HARDSHIP_NUMBERS.health : 0
  return {
    team: team.map((card) => grown(card, health, 0)),
    level: hasHardship(tier, 'sharp-foes') ? sharper(level) : level,
    twists,
  }
}

const trained = (team: Team, times: number): Team =>
  team.map((card) => grown(card, times * TRAINING.health, times * TRAINING.power))

const sharper = (level: Level): Level => LEVELS[LEVELS.indexOf(level) + 1] ?? level

function ranksTotalling(total: number, dice: Dice): Rank[] {
  const ranks = Array.from({ length: TEAM_SIZE }, (): Rank => 1)
  for (let spent = TEAM_SIZE; spent < total; spent++) {
    const rising = ranks.flatMap((rank, slot) => {
      const next = RANKS.find((each) => each > rank)
      return next ? { slot, next } : []
    })
    const { slot, next } = oneOf(rising, dice)
    ranks[slot] = next
  }
  return ranks
}
