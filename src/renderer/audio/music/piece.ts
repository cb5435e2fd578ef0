import type { Choices } from '../dice'
import type { Instrument } from '../synth/instruments'

/** A step is a quaver. `strong` lists the steps of a bar that carry the harmony. */
export const METRES = {
  '2/4': { stepsPerBar: 4, stepsPerBeat: 2, strong: [0] },
  '3/4': { stepsPerBar: 6, stepsPerBeat: 2, strong: [0] },
  '4/4': { stepsPerBar: 8, stepsPerBeat: 2, strong: [0, 4] },
  '6/8': { stepsPerBar: 6, stepsPerBeat: 3, strong: [0, 3] },
} as const

export interface Section {
  /** One or two chords a bar, such as `D | A/C# | Em7 A7`. */
  readonly chords: string
  /** One word a step: a note such as `F#5`, `-` to hold it, `.` to rest. Bars end with `|`. */
  readonly melody: string
}

/** An instrument, and one-bar patterns for it in the same steps as a melody. */
interface Player {
  readonly instrument: Instrument
  readonly figures: Choices<string>
}

/** A piece of music, as data. `arrange` turns it into endless passes. */
export interface Piece {
  readonly name: string
  /** The major key with this piece's sharps or flats: `C` for A minor, too. */
  readonly key: string
  readonly metre: keyof typeof METRES
  readonly beatsPerMinute: number
  /** How late the off-beat quavers fall, as a share of a step. */
  readonly swing?: number
  /** Evens out the loudness of the pieces. */
  readonly level: number
  /** A is the tune, B its answer, and C the contrast. Each may follow any other. */
  readonly sections: Readonly<Record<'A' | 'B' | 'C', Section>>
  /** They take the melody in turn, and the next in line plays the second voice. */
  readonly leads: Choices<Instrument>
  /** `1` `2` `3` are the chord's voices from the bottom, `4` is `1` an octave up, `x` is all three. */
  readonly harmony: Player
  /** `R` is the chord's bass note, `O` its octave, `F` the fifth, `A` a step into the next chord. */
  readonly bass: Player
  /** `d` is a soft drum, `s` a shaker, `b` a brush and `w` a woodblock. */
  readonly percussion?: Choices<string>
  /** Holds the chords in the fuller passes. */
  readonly pad?: Instrument
}
