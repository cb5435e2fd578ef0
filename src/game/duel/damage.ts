import { edgeOf } from './cards'
import type { DamageParts, TwistPart } from './events'
import { NUMBERS, type ActionRule } from './moves'
import type { HitClause, Party } from './twists/clauses'
import { inForce, TWISTS, type TwistId } from './twists/twists'

export interface TwistedParty extends Party {
  readonly twists: readonly TwistId[]
}

/** The damage of a hit by one side's active monster on the other's. */
export function damageParts(
  round: number,
  rule: ActionRule,
  attacker: TwistedParty,
  target: TwistedParty,
  guarded: boolean,
): DamageParts {
  const { card } = attacker.fighter
  const { power } = card
  const action = rule.damage ?? 0
  const matchup = edgeOf(card, target.fighter.card) * NUMBERS.matchup * rule.matchupTimes
  const rally = attacker.statuses.rally ? NUMBERS.rally : 0
  const poise = attacker.statuses.poise ? NUMBERS.poise : 0
  const soak = attacker.statuses.soak ? -NUMBERS.soak : 0
  const plain = power + action + matchup + rally + poise + soak
  const twists: TwistPart[] = []
  const dealt = plain + twistHit('deal', round, attacker, target, plain, twists)
  const sum = dealt + twistHit('take', round, target, attacker, dealt, twists)
  const full = Math.max(1, sum)
  const guard = guarded ? Math.floor(full / NUMBERS.guardDivisor) - full : 0
  return { power, action, matchup, rally, poise, soak, twists, least: full - sum, guard }
}

/** Adds to `parts` what each of a side's twists does to the hit, and returns their sum. */
function twistHit(
  on: HitClause['on'],
  round: number,
  own: TwistedParty,
  foe: Party,
  damage: number,
  parts: TwistPart[],
): number {
  if (own.twists.length === 0) return 0
  const scene = { round, own, foe, damage }
  let sum = 0
  for (const held of own.twists) {
    const twist = inForce(held, round)
    let amount = 0
    for (const clause of TWISTS[twist].clauses) {
      if (clause.on !== on || clause.when?.(scene) === false) continue
      amount += clause.adds * (clause.per?.(scene) ?? 1)
    }
    if (amount !== 0) parts.push({ twist, on, amount })
    sum += amount
  }
  return sum
}

export function totalOf(parts: DamageParts): number {
  const { power, action, matchup, rally, poise, soak, twists, least, guard } = parts
  const twisted = twists.reduce((sum, { amount }) => sum + amount, 0)
  return power + action + matchup + rally + poise + soak + twisted + least + guard
}
