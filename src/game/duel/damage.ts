import { edgeOf } from './cards'
import type { DamageParts } from './events'
import { NUMBERS, type ActionRule } from './moves'
import { activeOf, type Side } from './position'

/** The damage of a hit by one side's active monster on the other's. */
export function damageParts(
  rule: ActionRule,
  attacker: Side,
  target: Side,
  guarded: boolean,
): DamageParts {
  const { card } = activeOf(attacker)
  const { power } = card
  const action = rule.damage ?? 0
  const matchup = edgeOf(card, activeOf(target).card) * NUMBERS.matchup * rule.matchupTimes
  const rally = attacker.statuses.rally ? NUMBERS.rally : 0
  const poise = attacker.statuses.poise ? NUMBERS.poise : 0
  const soak = attacker.statuses.soak ? -NUMBERS.soak : 0
  const sum = power + action + matchup + rally + poise + soak
  const full = Math.max(1, sum)
  const guard = guarded ? Math.floor(full / NUMBERS.guardDivisor) - full : 0
  return { power, action, matchup, rally, poise, soak, least: full - sum, guard }
}

export function totalOf(parts: DamageParts): number {
  const { power, action, matchup, rally, poise, soak, least, guard } = parts
  return power + action + matchup + rally + poise + soak + least + guard
}
