import type { AdventureAction } from '@game/adventure/state'
import type { AdventureEncounterView, Prospect, ThrowChoice } from '@game/adventure/view'

/** A cheaper capsule is preferred unless a dearer one adds this much to the chance. */
const WORTH_A_BETTER_CAPSULE = 0.04
const WORTH_A_BERRY = 0.06
/** A Star is kept for an encounter that would otherwise be less likely than this. */
const WORTH_A_STAR = 0.8

/** Spends only on a monster that matters, and sneaks whenever the odds on screen favour it. */
export function playEncounter(encounter: AdventureEncounterView): AdventureAction {
  const { isNew, gleaming, role, throws } = encounter
  const matters = isNew || gleaming || role !== 'wild'
  const now = bestThrow(throws, matters, (choice) => choice)
  const star = throws.find(({ capsule, refusal }) => capsule === 'star' && !refusal)
  if (star && (!now || (matters && now.chance < WORTH_A_STAR))) {
    return { type: 'throw', capsule: 'star' }
  }
  if (!now) return { type: 'run', confirmed: true }

  const closer = bestThrow(throws, matters, ({ sneak }) => sneak)?.chance ?? 0
  if (closer > now.chance) return { type: 'sneak' }
  const fed = bestThrow(throws, matters, ({ berry }) => berry)?.chance ?? 0
  if (matters && fed > now.chance + WORTH_A_BERRY) return { type: 'offer-berry' }
  return { type: 'throw', capsule: now.capsule }
}

/** Throws are listed cheapest first. */
function bestThrow(
  throws: readonly ThrowChoice[],
  matters: boolean,
  prospectOf: (choice: ThrowChoice) => Prospect,
) {
  const usable = throws
    .filter((choice) => !prospectOf(choice).refusal && choice.capsule !== 'star')
    .map((choice) => ({ capsule: choice.capsule, chance: prospectOf(choice).chance }))
  const most = Math.max(...usable.map(({ chance }) => chance))
  return usable.find(({ chance }) => !matters || chance >= most - WORTH_A_BETTER_CAPSULE)
}
