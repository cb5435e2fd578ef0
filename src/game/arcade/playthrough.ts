import { MOST_INPUTS, MOST_STEPS, type ArcadeRules, type RunSetup } from './rules'
import type { Log } from './schema'

/** A run through a game's rules, one step at a time, which writes its own log. */
export class Playthrough<State, Input extends string, Event> {
  previous: State
  current: State
  steps = 0
  readonly #inputs: Log['inputs'] = []

  constructor(
    private readonly rules: ArcadeRules<State, Input, Event>,
    setup: RunSetup,
  ) {
    this.previous = this.current = rules.start(setup)
  }

  get log(): Log {
    return { steps: this.steps, inputs: [...this.#inputs] }
  }

  get isAtLimit(): boolean {
    return this.steps === MOST_STEPS || this.#inputs.length === MOST_INPUTS
  }

  get isOver(): boolean {
    return this.isAtLimit || this.rules.standing(this.current).ending !== undefined
  }

  step(pressed: readonly Input[]): readonly Event[] {
    const inputs = pressed.slice(0, MOST_INPUTS - this.#inputs.length)
    for (const input of inputs) this.#inputs.push([this.steps, input])
    const { state, events } = this.rules.step(this.current, inputs)
    this.previous = this.current
    this.current = state
    this.steps++
    return events
  }
}

/** A log's inputs, by the step that they belong to. Any that the game lacks are left out. */
export function inputsByStep<Input extends string>(
  log: Log,
  known: readonly Input[],
): ReadonlyMap<number, readonly Input[]> {
  const byStep = new Map<number, Input[]>()
  for (const [step, logged] of log.inputs) {
    const inputs = byStep.get(step) ?? []
    inputs.push(...known.filter((input) => input === logged))
    byStep.set(step, inputs)
  }
  return byStep
}
