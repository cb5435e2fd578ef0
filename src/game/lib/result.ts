export type Result<Value, Error> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Error }

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value })

export const refuse = <const Error>(error: Error): Result<never, Error> => ({ ok: false, error })

/** What a rule gives when it is not refused: the next state, and what happened on the way. */
export interface Transition<State, Event> {
  readonly state: State
  readonly events: readonly Event[]
}
