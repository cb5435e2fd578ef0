import { readSteps } from '../music/notation'
import type { Instrument } from '../synth/instruments'
import { hertzOf, parsePitch } from '../synth/pitch'
import { delayed, scaled, tone, type Shape, type Tone } from '../synth/tone'

/** A few notes, written like a melody. */
export function jingle(
  instrument: Instrument,
  notes: string,
  stepSeconds: number,
  level: number,
): Tone[] {
  return readSteps(notes, notes.split(' ').length).flatMap(({ word, step, steps }) => {
    const tones = instrument(hertzOf(parsePitch(word)), steps * stepSeconds)
    return delayed(step * stepSeconds, scaled(level, tones))
  })
}

/** The shortest sound that still has a pitch, for things done often. */
export const blip: Instrument = (hertz, seconds) => [
  tone('round', [hertz], { level: 1, decay: 0.05 + seconds }),
]

/** Something solid landing: a falling note, and a puff of noise that small speakers can carry. */
export const knock = (hertz: number, shape: Shape): Tone[] => [
  tone('round', [hertz, hertz * 0.55], shape),
  tone('noise', [hertz * 4], { ...shape, level: shape.level * 0.6, decay: shape.decay * 0.4 }),
]

/** Moving air, leaves or water. */
export const swish = (hertz: Tone['hertz'], shape: Shape): Tone[] => [
  tone('noise', hertz, { attack: 0.03, ...shape }),
]

/** A bending whistle: a spring, a bubble or a slide. */
export const swoop = (hertz: Tone['hertz'], shape: Shape): Tone[] => [tone('round', hertz, shape)]
