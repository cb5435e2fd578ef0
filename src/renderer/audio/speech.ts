import type { Expression, PersonId } from '@game/adventure/story/people'
import type { Character } from '@renderer/art/people/character'
import { createDice, type Choices } from './dice'
import { hertzOf } from './synth/pitch'
import { tone, type Tone } from './synth/tone'
import type { Wave } from './synth/waves'

interface Voice {
  readonly wave: Wave
  /** The MIDI note that it speaks round. */
  readonly pitch: number
  /** The length of a syllable, in seconds. */
  readonly pace: number
  /** A syllable for each, in semitones from the pitch. */
  readonly tune: Choices<number>
  /** How far each syllable slides, in semitones. */
  readonly slide: number
  readonly vibrato?: Tone['vibrato']
  /** Breath, in a band round this frequency. */
  readonly breath?: number
}

const quaver = (rate: number, semitones: number): Tone['vibrato'] => ({ rate, semitones })

const VOICES: Record<PersonId, Voice> = {
  // Brisk, with a full stop.
  mentor: {
    wave: 'reed',
    pitch: 62,
    pace: 0.085,
    tune: [3, 3, 2, -2],
    slide: -1,
    vibrato: quaver(9, 0.4),
  },
  rival: { wave: 'vowel', pitch: 71, pace: 0.052, tune: [0, 2, 0, 3, 2, 5], slide: 1 },
  shopkeeper: { wave: 'round', pitch: 60, pace: 0.1, tune: [0, 4, 7, 4], slide: 1, breath: 1500 },
  // A drone, like his bees.
  'warden-fields': {
    wave: 'reed',
    pitch: 46,
    pace: 0.26,
    tune: [2, 0],
    slide: -1,
    vibrato: quaver(28, 0.5),
  },
  'warden-lake': { wave: 'hollow', pitch: 57, pace: 0.12, tune: [0, -3], slide: -2 },
  // A whisper.
  'warden-caves': {
    wave: 'sine',
    pitch: 79,
    pace: 0.08,
    tune: [0, 0, -2, 0],
    slide: 0,
    breath: 4200,
  },
  // She breaks off on the way up.
  'warden-ridge': {
    wave: 'reed',
    pitch: 67,
    pace: 0.06,
    tune: [0, 5, 2, 7, 9],
    slide: 2,
    breath: 2400,
  },
  'warden-marsh': {
    wave: 'hollow',
    pitch: 53,
    pace: 0.2,
    tune: [2, 1, 0],
    slide: -2,
    vibrato: quaver(6, 0.5),
  },
  // The pips before a forecast.
  'warden-summit': { wave: 'sine', pitch: 72, pace: 0.095, tune: [0, 0, 0, 5], slide: 0 },
  baker: {
    wave: 'vowel',
    pitch: 63,
    pace: 0.11,
    tune: [5, 2, 4, 0],
    slide: 2,
    vibrato: quaver(7, 0.3),
  },
  postie: {
    wave: 'round',
    pitch: 67,
    pace: 0.07,
    tune: [0, 1, 0, 1, 3],
    slide: 1,
    vibrato: quaver(19, 0.8),
  },
  child: { wave: 'vowel', pitch: 79, pace: 0.09, tune: [3, 0, 5, 3], slide: 2 },
  // Tick, tock.
  clockmender: { wave: 'hollow', pitch: 59, pace: 0.1, tune: [5, 0, 5, 0], slide: 0, breath: 3200 },
  rancher: { wave: 'round', pitch: 56, pace: 0.14, tune: [0, 2, -1], slide: -3, breath: 900 },
  // Oom-pah-pah.
  bandleader: {
    wave: 'vowel',
    pitch: 46,
    pace: 0.14,
    tune: [0, 7, 7, 12],
    slide: 1,
    vibrato: quaver(6, 0.2),
  },
}

/** What a feeling does to any voice: its pitch, its pace, and the slide of its last syllable. */
const MANNERS: Record<Expression, { lift: number; haste: number; ending: number }> = {
  calm: { lift: 0, haste: 1, ending: 0 },
  glad: { lift: 3, haste: 1.15, ending: 2 },
  worried: { lift: -1, haste: 0.9, ending: -4 },
  surprised: { lift: 5, haste: 1.25, ending: 7 },
  sly: { lift: -3, haste: 0.82, ending: 4 },
}

const LEVEL = 0.13

/** Somebody from the look kit sounds the same for as long as they look the same. */
function voiceOf(who: Character): Voice {
  if (typeof who === 'string') return VOICES[who]
  const dice = createDice(Object.values(who.look).join())
  const step = (): number => dice.pick([-3, -2, 0, 2, 4, 5])
  return {
    wave: dice.pick(['round', 'vowel', 'hollow']),
    pitch: dice.between(60, 74),
    pace: dice.between(0.07, 0.11),
    tune: [0, step(), step(), step()],
    slide: dice.between(-2, 2),
  }
}

/** A few syllables of babble. Each `line` wavers in its own way, so that a scene is no refrain. */
export function speechOf(who: Character, expression: Expression, line: number): Tone[] {
  const { wave, pitch, pace, tune, slide, vibrato, breath } = voiceOf(who)
  const { lift, haste, ending } = MANNERS[expression]
  const seconds = pace / haste
  const dice = createDice(`line ${line}`)
  return tune.flatMap((step, syllable) => {
    const isLast = syllable === tune.length - 1
    const from = pitch + lift + step + dice.between(-0.8, 0.8)
    const to = from + slide + (isLast ? ending : 0)
    const length = isLast ? seconds + 0.07 : seconds
    const shape = {
      at: syllable * seconds * 1.1,
      attack: 0.012,
      hold: length / 2,
      decay: length * 0.7,
    }
    const voiced = tone(wave, [hertzOf(from), hertzOf(to)], { ...shape, level: LEVEL, vibrato })
    return breath ? [voiced, tone('noise', [breath], { ...shape, level: LEVEL / 5 })] : [voiced]
  })
}
