import type { AdventureRefusal } from '@game/adventure/events'
import { refusalText, t } from '@shared/translator'

const REASONS = [
  'no-berries',
  'already-fed',
  'tussle-over',
  'ranch-full',
  'no-such-capsule',
  'no-better',
  'catch-certain',
  'last-throw',
] as const

/** Why an option is not on offer, in the few words that fit beside it. */
export function reasonText(refusal: AdventureRefusal): string {
  const reason = REASONS.find((code) => code === refusal.code)
  return reason ? t(`adventure.encounter.spent.${reason}`) : refusalText(refusal)
}
