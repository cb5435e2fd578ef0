import { clarinet, flute, marimba, musicBox, pluckedString, vibraphone } from '../synth/instruments'
import type { Instrument } from '../synth/instruments'
import { delayed, scaled } from '../synth/tone'
import { jingle, knock, swish, swoop } from './gestures'

const STEP_SECONDS = 0.16

/** The call, and the hills giving it back. */
const call = (voice: Instrument, notes: string, level: number) =>
  jingle(voice, notes, STEP_SECONDS, level).flatMap((tone) => [
    tone,
    ...delayed(3 * STEP_SECONDS, scaled(0.22, [tone])),
  ])

/** Each guardian's call is the opening of its piece, over a sound of its habitat. */
export const CALL_EFFECTS = {
  'fields-call': () => [
    ...swish([2200, 3400, 1800], { level: 0.06, attack: 0.3, decay: 0.8 }),
    ...call(clarinet, 'G4 - - C5 E5 - C5 - -', 0.26),
  ],
  'lake-call': () => [
    ...swish([400, 1600, 600], { level: 0.1, attack: 0.5, decay: 0.9 }),
    ...call(vibraphone, 'D5 E5 D5 C5 - A4 - -', 0.16),
  ],
  'caves-call': () => [
    ...[0, 2, 3].flatMap((step) =>
      knock(130, { at: step * STEP_SECONDS, level: 0.16, decay: 0.2 }),
    ),
    ...call(marimba, 'E5 . E5 E5 A4 - - -', 0.16),
  ],
  'ridge-call': () => [
    ...swish([200, 900, 300], { level: 0.1, attack: 0.4, decay: 0.9 }),
    ...call(pluckedString, 'A4 B4 C5 D5 E5 . A5 -', 0.15),
  ],
  'marsh-call': () => [
    ...[0, 0.3, 0.42].flatMap((at) => swoop([140, 330], { at, level: 0.1, decay: 0.1 })),
    ...call(clarinet, 'A4 - G4 E4 C4 D4 E4 - -', 0.26),
  ],
  'summit-call': () => [
    ...swish([900, 2600, 1300], { level: 0.06, attack: 0.7, decay: 1 }),
    ...call(flute, 'E5 - A5 - D6 - C6 - - -', 0.22),
  ],
  'finale-call': () => [
    ...call(flute, 'G5 - - - E5 - - - - -', 0.16),
    ...call(musicBox, 'G6 - - - E6 - - - - -', 0.06),
  ],
}
