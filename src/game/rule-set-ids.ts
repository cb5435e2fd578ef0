/** Apart from `rule-sets.ts`, so that naming the rule sets does not load their rules. */
export const RULE_SETS = ['adventure', 'classic'] as const
export type RuleSet = (typeof RULE_SETS)[number]
