/** An hour at 60 steps a second. A run that reaches either limit ends there, and counts. */
export const MOST_STEPS = 216_000
export const MOST_INPUTS = 20_000

export const GAME_IDS = ['frogger', 'snakepong', 'match-mania'] as const
export type GameId = (typeof GAME_IDS)[number]

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** With its input log, this is all that is needed to play a run again. */
export interface RunSetup {
  readonly seed: number
  readonly difficulty: Difficulty
  /** A second player takes the computer's part, in a game that has one. */
  readonly twoPlayers: boolean
}

export interface Step<State, Event> {
  readonly state: State
  readonly events: readonly Event[]
}

/** How a run stands, at its end or at any step before. */
export interface Standing {
  /** Ranks the runs of one game and difficulty: a whole number, higher is better. */
  readonly score: number
  /** Absent while the run goes on. A game that can't be won is just `over`. */
  readonly ending?: 'won' | 'lost' | 'over'
  /** The numbers that the screens show, by the game's own names for them. */
  readonly figures: Readonly<Record<string, number>>
}

/** An arcade game as a fixed-step simulation. States are JSON and are never changed in place. */
export interface ArcadeRules<State, Input extends string, Event> {
  readonly stepsPerSecond: number
  /** Every input that a log may hold. */
  readonly inputs: readonly Input[]
  start(setup: RunSetup): State
  /** `inputs` are those that arrived since the step before, oldest first. */
  step(state: State, inputs: readonly Input[]): Step<State, Event>
  standing(state: State): Standing
  /** The coins that a finished run earns in Adventure. */
  prize(standing: Standing, difficulty: Difficulty): number
  /** Whether no input can change the result, although the last point or death is still on show. */
  isDecided?(state: State): boolean
  /** Whether only an input can change anything. No steps are played, or logged, until one comes. */
  isAtRest?(state: State): boolean
}
