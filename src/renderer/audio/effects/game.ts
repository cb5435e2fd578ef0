import { flute, kalimba, marimba, musicBox, pluckedString } from '../synth/instruments'
import { delayed } from '../synth/tone'
import { blip, jingle, knock, swish, swoop } from './gestures'

export const GAME_EFFECTS = {
  buy: () => [
    ...knock(330, { level: 0.12, decay: 0.08 }),
    ...jingle(musicBox, '. G5 C6 G6', 0.06, 0.13),
  ],
  rustle: () => [
    ...swish([2600, 3800], { level: 0.09, decay: 0.14 }),
    ...swish([3400, 2200], { at: 0.11, level: 0.07, decay: 0.13 }),
    ...swish([2400, 4200], { at: 0.24, level: 0.11, decay: 0.24 }),
  ],
  throw: () => [
    ...swish([600, 2400, 1200], { level: 0.17, attack: 0.12, decay: 0.36 }),
    ...swoop([330, 880, 740], { level: 0.05, attack: 0.08, hold: 0.08, decay: 0.25 }),
  ],
  land: () => [
    ...knock(260, { level: 0.26, decay: 0.16 }),
    ...knock(300, { at: 0.15, level: 0.11, decay: 0.1 }),
  ],
  rock: () => [
    ...knock(440, { level: 0.19, decay: 0.09 }),
    ...knock(350, { at: 0.13, level: 0.16, decay: 0.11 }),
  ],
  caught: () => [
    ...knock(700, { level: 0.14, decay: 0.05 }),
    ...jingle(kalimba, '. E5 G5 A5 - G5 D6 C6 - - - -', 0.095, 0.17),
    ...jingle(pluckedString, '. C4 - F4 - G4 - E4 - - - -', 0.095, 0.11),
    ...delayed(0.76, jingle(musicBox, 'E6 G6 C7', 0.07, 0.05)),
  ],
  'break-free': () => [
    ...swoop([240, 980], { level: 0.22, hold: 0.02, decay: 0.12 }),
    ...swish([3000, 900], { level: 0.15, attack: 0.008, decay: 0.3 }),
    ...jingle(marimba, '. A5 F5', 0.1, 0.11),
  ],
  flee: () => [
    ...jingle(blip, 'A5 G5 E5 D5 B4 A4 -', 0.06, 0.14),
    ...swish([3200, 1100], { at: 0.15, level: 0.08, attack: 0.1, decay: 0.45 }),
  ],
  run: () =>
    [0.2, 0.17, 0.12, 0.07].flatMap((level, step) =>
      knock(step % 2 === 0 ? 280 : 330, { at: step * 0.1, level, decay: 0.09 }),
    ),
  goodbye: () => [
    ...jingle(flute, 'A5 G5 E5 - D5 E5 - - -', 0.14, 0.17),
    ...jingle(kalimba, 'F4 - A4 - . C4 G4 - -', 0.14, 0.09),
  ],
}
