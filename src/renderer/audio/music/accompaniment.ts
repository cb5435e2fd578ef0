import { pitchFrom } from '../synth/pitch'
import {
  endStep,
  isInKey,
  neighbourIn,
  readSteps,
  soundingAt,
  type Note,
  type Span,
} from './notation'
import { LOWEST_BASS, type VoicedChord } from './voicing'

const HIGHEST_BASS = 57

type Stroke = Span & { readonly word: string }

/** Lays one-bar figures end to end. */
export const strokesOf = (figures: readonly string[], stepsPerBar: number): Stroke[] =>
  readSteps(figures.join('|'), stepsPerBar)

/** Gives each stroke its pitches, and ends it no later than its chord. */
function follow(
  strokes: readonly Stroke[],
  chords: readonly VoicedChord[],
  pitchesOf: (stroke: Stroke, chord: VoicedChord) => readonly number[],
): Note[] {
  return strokes.flatMap((stroke) => {
    const { step } = stroke
    const chord = soundingAt(chords, step)
    if (!chord) return []
    const steps = Math.min(stroke.steps, endStep(chord) - step)
    return pitchesOf(stroke, chord).map((pitch) => ({ pitch, step, steps }))
  })
}

export function harmonyPart(strokes: readonly Stroke[], chords: readonly VoicedChord[]): Note[] {
  return follow(strokes, chords, ({ word }, { voices }) => {
    if (word === 'x') return voices
    const pitch = [...voices, ...voices.map((voice) => voice + 12)][Number(word) - 1]
    if (pitch === undefined) throw new Error(`"${word}" is not a voice`)
    return [pitch]
  })
}

export function bassPart(
  strokes: readonly Stroke[],
  chords: readonly VoicedChord[],
  scale: readonly number[],
): Note[] {
  return follow(strokes, chords, ({ word, step }, chord) => {
    const { bassPitch } = chord
    const next = soundingAt(chords, endStep(chord))
    // Whatever the figure says, a new chord is announced by its own bass note.
    if (word === 'R' || step === chord.step) return [bassPitch]
    if (word === 'O' && bassPitch + 12 <= HIGHEST_BASS) return [bassPitch + 12]
    if (word === 'A' && next && isInKey(chord, scale)) {
      return [neighbourIn(scale, next.bassPitch, next.bassPitch > bassPitch ? -1 : 1)]
    }
    // The fifth also stands in for an octave or an approach that doesn't fit.
    if ('FOA'.includes(word)) return [pitchFrom(LOWEST_BASS, chord.root + 7)]
    throw new Error(`"${word}" is not a bass note`)
  })
}

export const padPart = (chords: readonly VoicedChord[]): Note[] =>
  chords.flatMap(({ voices, step, steps }) => voices.map((pitch) => ({ pitch, step, steps })))
