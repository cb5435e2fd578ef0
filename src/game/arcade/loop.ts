import { inputsByStep, Playthrough } from './playthrough'
import type { ArcadeRules, RunSetup } from './rules'
import type { Log } from './schema'

/** A longer frame is a stall or a sleep, and the game waits it out instead of leaping ahead. */
export const LONGEST_FRAME_SECONDS = 1 / 15
/** A log holds no time for thinking, so a replay takes this long over each move. */
const REPLAY_REST_SECONDS = 0.6

/** A run as it is to be drawn, between two steps. */
export interface Frame<State> {
  readonly previous: State
  readonly current: State
  /** How far the picture is from `previous` to `current`, 0 to 1. */
  readonly blend: number
  /** The run's own clock, which stops with a pause. */
  readonly seconds: number
  /** What has been pressed for the next step. */
  readonly pending?: readonly string[]
}

/** Turns the time between frames into whole steps. Given a recording, it plays that instead. */
export class Loop<State, Input extends string, Event> {
  readonly #run: Playthrough<State, Input, Event>
  readonly #recorded?: ReadonlyMap<number, readonly Input[]>
  #pending: Input[] = []
  /** Time that has passed and has not been played, in steps. */
  #owed = 0

  constructor(
    private readonly rules: ArcadeRules<State, Input, Event>,
    setup: RunSetup,
    private readonly recording?: Log,
  ) {
    this.#run = new Playthrough(rules, setup)
    this.#recorded = recording && inputsByStep(recording, rules.inputs)
  }

  get log(): Log {
    return this.#run.log
  }

  get isOver(): boolean {
    return this.#run.isOver || this.#run.steps === this.recording?.steps
  }

  /** Nothing will happen until the player presses something. */
  get isWaiting(): boolean {
    return !this.recording && this.#isAtRest && this.#pending.length === 0
  }

  get frame(): Frame<State> {
    const { previous, current, steps } = this.#run
    const blend = this.isOver ? 1 : Math.min(this.#owed, 1)
    const seconds = (steps + blend) / this.rules.stepsPerSecond
    return { previous, current, blend, seconds, pending: this.#pending }
  }

  press(input: Input): void {
    if (!this.recording) this.#pending.push(input)
  }

  /** Plays the steps that fall due, and reports each event with its time on the run's clock. */
  advance(seconds: number, speed: number, report: (event: Event, seconds: number) => void): void {
    const { stepsPerSecond } = this.rules
    this.#owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * speed * stepsPerSecond
    while (!this.isOver && !this.isWaiting && this.#owed >= this.#stepCost) {
      this.#owed -= this.#stepCost
      const inputs = this.#recorded?.get(this.#run.steps) ?? this.#pending.splice(0)
      for (const event of this.#run.step(inputs)) report(event, this.#run.steps / stepsPerSecond)
    }
    // With one step in hand, the press that ends a wait is played in the very next frame.
    if (this.isWaiting) this.#owed = 1
  }

  /** Plays a decided run to its end at once. A replay, or a run that is still open, stays as it is. */
  skipToEnd(): void {
    if (this.recording || !this.rules.isDecided?.(this.#run.current)) return
    while (!this.isOver) this.#run.step([])
  }

  get #isAtRest(): boolean {
    return this.rules.isAtRest?.(this.#run.current) ?? false
  }

  get #stepCost(): number {
    return this.recording && this.#isAtRest ? REPLAY_REST_SECONDS * this.rules.stepsPerSecond : 1
  }
}
