import type { Dice } from '../dice'
import {
  endStep,
  isInKey,
  neighbourIn,
  soundingAt,
  upperTones,
  type Note,
  type Score,
} from './notation'

const GRACE_STEPS = 0.3
const WHOLE_TONE = 2
/** G5. An echo starts from no higher, so that it is never shrill. */
const HIGHEST_ECHO_FLOOR = 79

/** Decorates the longer notes. Each still starts where it is written, so the tune stays itself. */
export function ornament(score: Score, likelihood: number, dice: Dice): Note[] {
  const { melody, chords, scale, strongSteps } = score
  return melody.flatMap((note, i) => {
    const next = melody[i + 1]
    const chord = soundingAt(chords, endStep(note) - 1)
    const leadsOn = next?.step === endStep(note)
    if (!leadsOn || note.steps < 2 || !chord || !isInKey(chord, scale)) return [note]
    if (strongSteps.includes(endStep(note) - 1) || !dice.chance(likelihood)) return [note]

    const leap = next.pitch - note.pitch
    const approach = neighbourIn(scale, next.pitch, leap > 0 ? -1 : 1)
    if (approach !== note.pitch) {
      return endingWith(note, [approach], dice.pick([1, 1, GRACE_STEPS]))
    }
    // The next note is only a step away, so turn away from it first.
    const turn = neighbourIn(scale, note.pitch, leap > 0 ? -1 : 1)
    return endingWith(note, [turn, note.pitch], 0.5)
  })
}

function endingWith(note: Note, pitches: readonly number[], steps: number): Note[] {
  const kept = { ...note, steps: note.steps - pitches.length * steps }
  return [kept, ...pitches.map((pitch, i) => ({ pitch, steps, step: endStep(kept) + i * steps }))]
}

/** A slow line that stays a third or more under the melody: one chord note for each chord. */
export function secondVoice({ melody, chords }: Score): Note[] {
  return chords.flatMap((chord) => {
    const { step, steps } = chord
    const above = melody.filter((note) => note.step < endStep(chord) && endStep(note) > step)
    if (above.length === 0) return []
    const ceiling = Math.min(...above.map(({ pitch }) => pitch)) - WHOLE_TONE
    return [{ pitch: neighbourIn(upperTones(chord), ceiling, -1), step, steps }]
  })
}

/** A memory of the tune, for when it rests: only the note that opens each chord. */
export function outline({ melody, chords }: Score): Note[] {
  return chords.flatMap(({ step, steps }) => {
    const note = soundingAt(melody, step)
    return note ? [{ pitch: note.pitch, step, steps }] : []
  })
}

/** Answers the melody where it pauses for breath, with two notes that fall through the chord. */
export function echoes({ melody, chords, steps }: Score): Note[] {
  return melody.flatMap((note, i) => {
    const step = endStep(note)
    const chord = soundingAt(chords, step)
    if (!chord || (melody[i + 1]?.step ?? steps) - step < 2) return []
    const lower = neighbourIn(
      upperTones(chord),
      Math.min(note.pitch + WHOLE_TONE, HIGHEST_ECHO_FLOOR),
      1,
    )
    return [
      { pitch: neighbourIn(upperTones(chord), lower, 1), step, steps: 1 },
      { pitch: lower, step: step + 1, steps: 1 },
    ]
  })
}
