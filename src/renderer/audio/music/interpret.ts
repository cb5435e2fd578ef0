import { createDice } from '../dice'
import { hertzOf } from '../synth/pitch'
import { delayed, scaled, type Tone } from '../synth/tone'
import { arrange, type Part, type Role } from './arrange'
import { endStep } from './notation'
import { METRES, type Piece } from './piece'

export type Seat = 'left' | 'centre' | 'right'

const MIX: Readonly<Record<Role, { level: number; seat: Seat }>> = {
  lead: { level: 0.135, seat: 'centre' },
  second: { level: 0.06, seat: 'right' },
  echo: { level: 0.055, seat: 'right' },
  harmony: { level: 0.054, seat: 'left' },
  pad: { level: 0.045, seat: 'centre' },
  bass: { level: 0.085, seat: 'centre' },
  percussion: { level: 0.068, seat: 'centre' },
}

const OFF_BEAT_WEIGHT = 0.82
const PHRASE_SWELL = 0.18
const LOOSENESS_SECONDS = 0.008
const STRUM_SECONDS = 0.012

/** A pass that is ready to play. Each tone's `at` counts from the start of the pass. */
interface Interpretation {
  readonly seconds: number
  readonly parts: readonly { readonly seat: Seat; readonly tones: readonly Tone[] }[]
}

/** Plays a pass as a musician would: with swing, accents, swelling phrases and strummed chords. */
export function interpret(piece: Piece, passNumber: number): Interpretation {
  const { score, parts } = arrange(piece, passNumber)
  const dice = createDice(`${passNumber} touch`)
  const { stepsPerBeat } = METRES[piece.metre]
  const stepSeconds = 60 / piece.beatsPerMinute / stepsPerBeat
  const timeOf = (step: number): number =>
    (step + (piece.swing ?? 0) * (1 - Math.abs((step % 2) - 1))) * stepSeconds

  const play = ({ role, instrument, notes }: Part): Tone[] =>
    notes.flatMap((note) => {
      const together = notes.filter(({ step }) => step === note.step)
      const accent = note.step % stepsPerBeat === 0 ? 1 : OFF_BEAT_WEIGHT
      const swell = 1 - PHRASE_SWELL * Math.abs(Math.cos((2 * Math.PI * note.step) / score.steps))
      const touch = (accent * swell * dice.between(0.9, 1.1)) / Math.sqrt(together.length)
      const late = together.indexOf(note) * STRUM_SECONDS + dice.between(0, LOOSENESS_SECONDS)
      const start = timeOf(note.step)
      const tones = instrument(hertzOf(note.pitch), timeOf(endStep(note)) - start)
      return delayed(start + late, scaled(piece.level * MIX[role].level * touch, tones))
    })

  return {
    seconds: timeOf(score.steps),
    parts: parts.map((part) => ({ seat: MIX[part.role].seat, tones: play(part) })),
  }
}
