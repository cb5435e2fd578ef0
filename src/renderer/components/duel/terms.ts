import type { Card } from '@game/duel/cards'
import { NUMBERS, TRICKS, type Action, type Status } from '@game/duel/moves'
import { ruleOf, type TwistId } from '@game/duel/twists/twists'
import {
  ArrowLeftRight,
  BicepsFlexed,
  BowArrow,
  Cat,
  Droplets,
  Eye,
  Flame,
  Footprints,
  Hammer,
  Heart,
  HeartPlus,
  Link,
  ListOrdered,
  Medal,
  Megaphone,
  Mountain,
  Scale,
  Shield,
  ShieldAlert,
  Sparkle,
  Sprout,
  Star,
  Sunset,
  Sword,
  Target,
  WandSparkles,
  Zap,
} from '@lucide/vue'
import type { Component } from 'vue'
import { joinSentences, t } from '@shared/translator'

/** A word of the duel, as every screen shows and explains it. */
export interface Term {
  readonly name: string
  readonly icon: Component
  readonly meaning: string
}

const ICONS = {
  strike: Sword,
  guard: Shield,
  swap: ArrowLeftRight,
  burn: Flame,
  drain: Sprout,
  soak: Droplets,
  jolt: Zap,
  quake: Mountain,
  pierce: BowArrow,
  slam: Hammer,
  pounce: Cat,
  rally: Megaphone,
  mend: HeartPlus,
  relay: Footprints,
  snare: Link,
  thorns: ShieldAlert,
  poise: Target,
} satisfies Record<Action | Status, Component>

const RULE_ICONS = {
  intent: Eye,
  health: Heart,
  power: BicepsFlexed,
  rank: Medal,
  sparks: Sparkle,
  signature: Star,
  trick: WandSparkles,
  matchup: Scale,
  order: ListOrdered,
  dusk: Sunset,
}
export type RuleId = keyof typeof RULE_ICONS
export const RULE_IDS = Object.keys(RULE_ICONS) as RuleId[]

/** Joins sentences, and passes over those that don't apply. */
export function paragraph(...sentences: (string | false | null | undefined | 0)[]): string {
  const [first = '', ...rest] = sentences.filter((sentence) => typeof sentence === 'string')
  return rest.reduce(joinSentences, first)
}

export const actionName = (action: Action): string => t(`duel.actions.${action}`)

/** Worded from the rule's own fields, before any matchup or status. */
export function actionTerm(
  action: Action,
  { power }: Pick<Card, 'power'>,
  twists: readonly TwistId[] = [],
): Term {
  const rule = ruleOf(action, twists)
  const given = rule.inflicts ?? rule.grants
  const meaning = paragraph(
    rule.costs && t('duel.effects.costs', { count: rule.costs }),
    action === 'swap' && t('duel.effects.swaps'),
    rule.damage !== null && t('duel.effects.damage', { amount: power + rule.damage }),
    rule.guards && t('duel.effects.guards', { divisor: NUMBERS.guardDivisor }),
    rule.thorns !== null && t('duel.effects.thorns', { amount: power + rule.thorns }),
    rule.pierces && t('duel.effects.pierces'),
    rule.interrupts && t('duel.effects.interrupts'),
    rule.heals && t('duel.effects.heals', { amount: rule.heals }),
    rule.cures && t('duel.effects.cures', { status: statusTerm(rule.cures).name }),
    given && t(`duel.statuses.${given}.given`, NUMBERS),
    rule.jolts && t('duel.effects.jolts', { count: rule.jolts }),
    rule.quakes && t('duel.effects.quakes', { amount: rule.quakes }),
    rule.relays && t('duel.effects.relays'),
    rule.earns && t('duel.effects.earns', { count: rule.earns }),
    action === 'guard' && t('duel.effects.notTwice'),
    TRICKS.some((trick) => trick === action) && t('duel.effects.once'),
  )
  return { name: actionName(action), icon: ICONS[action], meaning }
}

export const statusTerm = (status: Status): Term => ({
  name: t(`duel.statuses.${status}.name`),
  icon: ICONS[status],
  meaning: t(`duel.statuses.${status}.meaning`, NUMBERS),
})

export const ruleTerm = (id: RuleId): Term => ({
  name: t(`duel.terms.${id}.name`),
  icon: RULE_ICONS[id],
  meaning: t(`duel.terms.${id}.meaning`, NUMBERS),
})
