import { createDice } from '../dice'
import { hertzOf } from '../synth/pitch'
import { scaled, type Tone } from '../synth/tone'
import { arrange, type Role } from './arrange'
import { endStep } from './notation'
import { METRES, type Piece } from './piece'

/** Each role's loudness, and its seat from left (-1) to right (1). */
const MIX: Readonly<Record<Role, { level: number; pan: number }>> = {
  lead: { level: 0.17, pan: 0 },
  second: { level: 0.075, pan: 0.35 },
  echo: { level: 0.07, pan: 0.35 },
  harmony: { level: 0.068, pan: -0.35 },
  pad: { level: 0.06, pan: 0 },
  bass: { level: 0.115, pan: 0 },
  percussion: { level: 0.085, pan: 0 },
}

const OFF_BEAT_WEIGHT = 0.82
const PHRASE_SWELL = 0.18
const LOOSENESS_SECONDS = 0.008
const STRUM_SECONDS = 0.012

/** A note ready to play, `at` seconds into its pass. */
export interface Cue {
  readonly at: number
  readonly pan: number
  readonly tones: readonly Tone[]
}

/** Plays a pass as a musician would: with swing, accents, swelling phrases and strummed chords. */
export function interpret(piece: Piece, passNumber: number): { seconds: number; cues: Cue[] } {
  const { score, parts } = arrange(piece, passNumber)
  const dice = createDice(`${passNumber} touch`)
  const { stepsPerBeat } = METRES[piece.metre]
  const stepSeconds = 60 / piece.beatsPerMinute / stepsPerBeat
  const timeOf = (step: number): number =>
    (step + (piece.swing ?? 0) * (1 - Math.abs((step % 2) - 1))) * stepSeconds

  const cues = parts.flatMap(({ role, instrument, notes }) =>
    notes.map((note): Cue => {
      const together = notes.filter(({ step }) => step === note.step)
      const accent = note.step % stepsPerBeat === 0 ? 1 : OFF_BEAT_WEIGHT
      const swell = 1 - PHRASE_SWELL * Math.abs(Math.cos((2 * Math.PI * note.step) / score.steps))
      const touch = (accent * swell * dice.between(0.9, 1.1)) / Math.sqrt(together.length)
      const start = timeOf(note.step)
      return {
        at: start + together.indexOf(note) * STRUM_SECONDS + dice.between(0, LOOSENESS_SECONDS),
        pan: MIX[role].pan,
        tones: scaled(
          piece.level * MIX[role].level * touch,
          instrument(hertzOf(note.pitch), timeOf(endStep(note)) - start),
        ),
      }
    }),
  )
  return { seconds: timeOf(score.steps), cues: cues.sort((a, b) => a.at - b.at) }
}
