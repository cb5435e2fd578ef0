import { ACTIONS, kindOfAction, type Action, type ActionRule } from '../moves'
import { CHARMS } from './charms'
import type { Twist } from './clauses'
import { echoAt, GUARDIAN_TWISTS } from './guardians'

const TABLE = { ...GUARDIAN_TWISTS, ...CHARMS }

export type TwistId = keyof typeof TABLE
export const TWISTS: Readonly<Record<TwistId, Twist>> = TABLE
export const TWIST_IDS = Object.keys(TWISTS) as TwistId[]

/** The twist whose clauses count in that round: itself, unless it echoes another. */
export const inForce = (id: TwistId, round: number): TwistId =>
  id === 'echoes' ? echoAt(round).echo : id

/** What a twist changes in an action's rule, if anything. */
export function changeTo(action: Action, id: TwistId): Partial<ActionRule> | undefined {
  for (const clause of TWISTS[id].clauses) {
    if (clause.on === 'rule' && clause.of === kindOfAction(action)) return clause.sets
  }
  return undefined
}

/** An action's rule for a side that holds these twists. */
export function ruleOf(action: Action, twists: readonly TwistId[]): ActionRule {
  let rule = ACTIONS[action]
  for (const id of twists) {
    const change = changeTo(action, id)
    if (change) rule = { ...rule, ...change }
  }
  return rule
}
