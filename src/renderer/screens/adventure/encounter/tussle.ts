import type { CapsuleId } from '@game/adventure/ids'
import type { TussleChoice, TussleView } from '@game/adventure/view'

export const hasBegun = ({ rounds, roundsLeft }: TussleView): boolean => roundsLeft < rounds

/** Nobody wins or loses a tussle, so its buttons give no verdict. */
export function withoutVerdict(choice: TussleChoice): TussleChoice {
  return { ...choice, forecast: choice.forecast && { ...choice.forecast, outcome: null } }
}

/** The best chance of a catch after one more round. Undefined if every move would make it faint. */
export function bestChance({ choices }: TussleView, capsule: CapsuleId): number | undefined {
  const safe = choices.filter(({ refusal, faints }) => !refusal && !faints)
  return safe.length > 0 ? Math.max(...safe.map(({ chances }) => chances[capsule] ?? 0)) : undefined
}
