import { pickWeighted, type Dice } from '../lib/random'
import type { Monster, Rarity } from '../roster/monster'
import type { RosterIndex } from '../roster/roster-index'

const RARITY_WEIGHTS: Record<Rarity, number> = { 1: 1, 2: 0.7, 3: 0.5, 4: 0.3, 5: 0.1 }

export function appearanceWeight(monster: Monster, roster: RosterIndex): number {
  return RARITY_WEIGHTS[monster.rarity] / roster.countOf(monster.type)
}

/** The share of encounters in which it is this monster that appears. */
export function appearanceChance(monster: Monster, roster: RosterIndex): number {
  const total = roster.monsters.reduce((sum, other) => sum + appearanceWeight(other, roster), 0)
  return appearanceWeight(monster, roster) / total
}

export function drawMonster(roster: RosterIndex, dice: Dice): Monster {
  const weightOf = (monster: Monster): number => appearanceWeight(monster, roster)
  return pickWeighted(roster.monsters, weightOf, dice.fraction())
}
