import type { TussleChoice, TussleView } from '@game/adventure/view'

export const hasBegun = ({ rounds, roundsLeft }: TussleView): boolean => roundsLeft < rounds

/** Nobody wins or loses a tussle, so its buttons give no verdict. */
export function withoutVerdict(choice: TussleChoice): TussleChoice {
  return { ...choice, forecast: choice.forecast && { ...choice.forecast, outcome: null } }
}
