import {
  clarinet,
  flute,
  kalimba,
  marimba,
  musicBox,
  pluckedBass,
  pluckedString,
  vibraphone,
} from '../synth/instruments'
import { delayed } from '../synth/tone'
import { jingle, knock, swish, swoop } from './gestures'

export const ADVENTURE_EFFECTS = {
  coins: () => [
    ...knock(900, { level: 0.07, decay: 0.04 }),
    ...jingle(musicBox, 'G6 E6 A6 . G6 C7', 0.045, 0.09),
  ],
  berry: () => [
    ...swoop([330, 660], { level: 0.16, decay: 0.09 }),
    ...swish([1800, 1200], { at: 0.16, level: 0.08, attack: 0.008, decay: 0.07 }),
    ...swish([1600, 1000], { at: 0.3, level: 0.08, attack: 0.008, decay: 0.07 }),
    ...delayed(0.42, jingle(kalimba, 'E5 A5 -', 0.09, 0.12)),
  ],
  evolve: () => [
    ...jingle(marimba, 'C4 G4 C5 D4 A4 D5 E4 B4 E5 F4 C5 F5 G4 D5 G5 B5', 0.085, 0.11),
    ...swish([500, 4200], { level: 0.07, attack: 1.2, decay: 0.4 }),
    ...delayed(1.4, [
      ...jingle(flute, 'C6 - - - - -', 0.12, 0.2),
      ...jingle(musicBox, 'E5 G5 E6 G6 C7 -', 0.08, 0.1),
      ...jingle(pluckedBass, 'C3', 0.8, 0.13),
    ]),
  ],
  achievement: () => [
    ...jingle(vibraphone, 'G5 . G5 A5 - C6 E6 - - -', 0.08, 0.17),
    ...jingle(pluckedString, 'E4 - - F4 - - C4 - - -', 0.08, 0.11),
  ],
  guardian: () => [
    ...[0, 0.36, 0.72].flatMap((at) => knock(130, { at, level: 0.26, decay: 0.34 })),
    ...swish([200, 900, 300], { level: 0.1, attack: 0.7, decay: 1.1 }),
    ...delayed(0.72, [
      ...jingle(clarinet, 'A3 - E4 - D4 E4 A4 - - - -', 0.12, 0.26),
      ...jingle(pluckedBass, 'A2 - - - G2 - A2 - - - -', 0.12, 0.14),
    ]),
  ],
  gleam: () => [
    ...jingle(musicBox, 'D6 G6 E6 A6 G6 D7 - -', 0.06, 0.09),
    ...delayed(0.42, jingle(musicBox, 'A6 G6 D7', 0.09, 0.04)),
    ...swish([4200, 6400], { level: 0.03, attack: 0.2, decay: 0.5 }),
  ],
  travel: () => [
    ...swish([500, 1800, 700], { level: 0.1, attack: 0.25, decay: 0.5 }),
    ...jingle(kalimba, 'G4 C5 D5 G5 - -', 0.11, 0.11),
  ],
}
