import type { AdventureAction } from '@game/adventure/state'
import type { AdventureEncounterView, ThrowChoice } from '@game/adventure/view'
import { encounterChance } from './preparation'

/** A cheaper capsule is preferred unless a dearer one adds this much to the chance. */
const WORTH_A_BETTER_CAPSULE = 0.04
const WORTH_A_BERRY = 0.06
/** A Star is kept for an encounter that would otherwise be less likely than this. */
const WORTH_A_STAR = 0.8

/** Spends only on a monster that matters, and sneaks whenever the odds on screen favour it. */
export function playEncounter(encounter: AdventureEncounterView): AdventureAction {
  const { isNew, gleaming, role, patience, throws, sneak, berry } = encounter
  const matters = isNew || gleaming || role !== 'wild'
  const tries = patience?.left ?? Infinity
  const now = bestThrow(throws, tries, matters)
  const star = throws.find(({ capsule, refusal }) => capsule === 'star' && !refusal)
  if (star && (!now || (matters && now.chance < WORTH_A_STAR))) {
    return { type: 'throw', capsule: 'star' }
  }
  if (!now) return { type: 'run', confirmed: true }

  const closer = bestThrow(sneak.throwsAfter, tries, matters)?.chance ?? 0
  if (!sneak.refusal && closer * (1 - sneak.startlePercent / 100) > now.chance) {
    return { type: 'sneak' }
  }
  const fed = bestThrow(berry.throwsAfter, tries + 1, matters)?.chance ?? 0
  if (matters && !berry.refusal && fed > now.chance + WORTH_A_BERRY) return { type: 'offer-berry' }
  return { type: 'throw', capsule: now.capsule }
}

/** Throws are listed cheapest first. */
function bestThrow(throws: readonly ThrowChoice[], tries: number, matters: boolean) {
  const usable = throws
    .filter(({ capsule, refusal }) => !refusal && capsule !== 'star')
    .map(({ capsule, odds }) => ({ capsule, chance: encounterChance(odds, tries) }))
  const most = Math.max(...usable.map(({ chance }) => chance))
  return usable.find(({ chance }) => !matters || chance >= most - WORTH_A_BETTER_CAPSULE)
}
