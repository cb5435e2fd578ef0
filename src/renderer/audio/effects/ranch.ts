import { kalimba, marimba, musicBox } from '../synth/instruments'
import { delayed } from '../synth/tone'
import { jingle, swish } from './gestures'

/** A brush of the hand, and two soft notes. */
const stroke = (notes: string) => () => [
  ...swish([700, 1500, 900], { level: 0.04, attack: 0.08, decay: 0.2 }),
  ...delayed(0.04, jingle(kalimba, `${notes} -`, 0.09, 0.14)),
]

/** Strokes in a row climb to the purr. */
export const RANCH_EFFECTS = {
  'stroke-low': stroke('C5 E5'),
  'stroke-middle': stroke('D5 G5'),
  'stroke-high': stroke('E5 A5'),
  purr: () => [
    ...jingle(marimba, 'C4 E4 C4 E4 C4 E4 C4 E4 C4 -', 0.05, 0.1),
    ...jingle(musicBox, 'G5 C6 E6 - G6 - -', 0.09, 0.1),
  ],
}
