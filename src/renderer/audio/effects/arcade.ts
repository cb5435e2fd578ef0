import { chip, kalimba, marimba, musicBox, pluckedBass } from '../synth/instruments'
import { blip, jingle, knock, swish, swoop } from './gestures'

export const ARCADE_EFFECTS = {
  countdown: () => jingle(chip, 'G4', 0.14, 0.24),
  go: () => [...jingle(chip, 'C5', 0.35, 0.17), ...jingle(chip, 'G5', 0.35, 0.14)],
  pause: () => jingle(blip, 'D5 G4 -', 0.09, 0.16),
  win: () => [
    ...jingle(chip, 'G4 C5 D5 E5 - A5 G5 - C6 - - -', 0.095, 0.22),
    ...jingle(pluckedBass, 'C3 - - A3 - F3 G3 - C4 - - -', 0.095, 0.12),
  ],
  lose: () => [
    ...jingle(marimba, 'E5 C5 D5 B4 A4 - -', 0.17, 0.15),
    ...jingle(pluckedBass, 'F3 - E3 - A2 - -', 0.17, 0.11),
  ],
  'new-best': () => [
    ...jingle(musicBox, 'C5 G5 E6 D5 A5 F6 E6 - G6 - - -', 0.085, 0.15),
    ...jingle(kalimba, 'E4 - - F4 - - G4 - C5 - - -', 0.085, 0.12),
  ],
  hop: () => swoop([294, 587], { level: 0.15, hold: 0.015, decay: 0.09 }),
  squash: () => [
    ...knock(190, { level: 0.26, decay: 0.2 }),
    ...swoop([520, 130], {
      level: 0.12,
      hold: 0.08,
      decay: 0.25,
      vibrato: { rate: 24, semitones: 1 },
    }),
  ],
  splash: () => [
    ...swoop([620, 200], { level: 0.16, decay: 0.13 }),
    ...swish([2600, 800], { level: 0.2, attack: 0.02, decay: 0.55 }),
    ...swoop([480, 980], { at: 0.2, level: 0.07, decay: 0.08 }),
    ...swoop([620, 1300], { at: 0.31, level: 0.05, decay: 0.07 }),
  ],
  snap: () => [
    ...knock(620, { level: 0.2, decay: 0.06 }),
    ...knock(240, { at: 0.07, level: 0.27, decay: 0.16 }),
  ],
  'time-low': () => jingle(blip, 'A5 . A5', 0.06, 0.15),
  'time-up': () => jingle(chip, 'A5 F5 D5 B4 - -', 0.1, 0.22),
  pad: () => jingle(kalimba, 'C5 G5 E5 C6 -', 0.07, 0.15),
  fly: () => [
    ...swoop([520, 780], {
      level: 0.08,
      hold: 0.08,
      decay: 0.08,
      vibrato: { rate: 45, semitones: 2 },
    }),
    ...jingle(musicBox, '. . E6 A6', 0.07, 0.13),
  ],
  'level-up': () => [
    ...jingle(chip, 'C5 E5 G5 D5 F5 A5 G5 B5 C6 - - -', 0.07, 0.2),
    ...jingle(pluckedBass, 'C3 - - D3 - - G3 - C4 - - -', 0.07, 0.11),
  ],
  'bounce-wall': () => jingle(blip, 'G4', 0.04, 0.14),
  'bounce-paddle': () => jingle(blip, 'C5', 0.08, 0.19),
  'bounce-snake': () => swoop([523, 784, 784], { level: 0.19, hold: 0.015, decay: 0.14 }),
  crash: () => [
    ...knock(170, { level: 0.28, decay: 0.3 }),
    ...swish([1700, 400], { level: 0.2, attack: 0.006, decay: 0.42 }),
  ],
  'point-won': () => jingle(chip, 'E5 G5 D6 -', 0.075, 0.22),
  'point-lost': () => jingle(chip, 'D5 B4 E4 -', 0.095, 0.2),
  'tile-flip': () => [
    ...swish([1500, 3200], { level: 0.06, attack: 0.015, decay: 0.07 }),
    ...swoop([440, 660], { at: 0.025, level: 0.11, decay: 0.06 }),
  ],
  'tile-match': () => jingle(musicBox, 'E5 A5 C6 E6', 0.06, 0.13),
  'tile-miss': () => jingle(marimba, 'A4 E4', 0.11, 0.12),
}
