import type { AdventureAction } from '@game/adventure/state'
import type { AdventureEncounterView, Prospect, ThrowChoice } from '@game/adventure/view'

/** A cheaper capsule is preferred unless a dearer one adds this much to the chance. */
const WORTH_A_BETTER_CAPSULE = 0.06
const WORTH_A_BERRY = 0.05
const WORTH_A_ROUND = 0.03
/** A Star is kept for an encounter that would otherwise be less likely than this. */
const WORTH_A_STAR = 0.75

/** Tussles while a button on screen betters the odds, and spends only on a monster that matters. */
export function playEncounter(encounter: AdventureEncounterView): AdventureAction {
  const { isNew, gleaming, throws } = encounter
  const matters = isNew || gleaming
  const round = bestRound(encounter)
  if (round) return round

  const now = bestThrow(throws, matters, (choice) => choice)
  const star = throws.find(({ capsule, refusal }) => capsule === 'star' && !refusal)
  if (star && (!now || (matters && now.chance < WORTH_A_STAR))) {
    return { type: 'throw', capsule: 'star' }
  }
  if (!now) return { type: 'run', confirmed: true }
  const fed = bestThrow(throws, matters, ({ berry }) => berry)?.chance ?? 0
  if (matters && fed > now.chance + WORTH_A_BERRY) return { type: 'offer-berry' }
  return { type: 'throw', capsule: now.capsule }
}

function bestRound({
  tussle,
  throws: [plain],
}: AdventureEncounterView): AdventureAction | undefined {
  const [best] = (tussle?.choices ?? [])
    .map(({ move, chances }) => ({ move, chance: chances.catch ?? 0 }))
    .sort((a, b) => b.chance - a.chance)
  if (!best || !tussle) return undefined
  // A round in which the monster guards may add little, and still open the way for the next.
  const needed = tussle.roundsLeft > 1 && plain.chance < WORTH_A_STAR ? 0 : WORTH_A_ROUND
  return best.chance >= plain.chance + needed ? { type: 'tussle', move: best.move } : undefined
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
