import type { Expression, SpeakerId } from '../people'

/** What a line may depend on. None changes once the starter is chosen, so a line keeps its number. */
export type Circumstance =
  | 'guardians'
  | 'no-guardians'
  /** The rival's partner is strong against the player's. */
  | 'outmatched'
  | 'not-outmatched'
  | 'finale-is-partner'

/** Who joins the speaker on the page, or what is heard there. */
export type Cue =
  'partner' | 'rivals-partner' | 'finale' | 'call' | 'first-voice' | 'chorus' | 'lights-out'

interface Directions {
  readonly when?: Circumstance
  readonly cue?: Cue
}

/** All of a line but its words, which the catalogue has under the same keys. */
export interface Line extends Directions {
  /** Null for the narrator. */
  readonly speaker: SpeakerId | null
  readonly expression: Expression
}

export const say = (speaker: SpeakerId, expression: Expression, directions?: Directions): Line => ({
  speaker,
  expression,
  ...directions,
})

export const narrate = (directions?: Directions): Line => ({
  speaker: null,
  expression: 'calm',
  ...directions,
})
