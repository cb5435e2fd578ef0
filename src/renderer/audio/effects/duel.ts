import { chip, clarinet, flute, kalimba, marimba, musicBox } from '../synth/instruments'
import { pluckedBass, pluckedString, vibraphone } from '../synth/instruments'
import { delayed, tone } from '../synth/tone'
import { blip, jingle, knock, swish, swoop } from './gestures'

const thump = (level: number) => knock(170, { level, decay: 0.22 })

/** Each is the sound of a move as it lands, and tells it from the others by ear. */
const MOVES = {
  strike: () => [
    ...knock(240, { level: 0.28, decay: 0.16 }),
    ...knock(620, { level: 0.1, decay: 0.05 }),
  ],
  guard: () => [
    ...swoop([262, 523], { level: 0.12, attack: 0.04, decay: 0.2 }),
    ...jingle(vibraphone, '. G5 - -', 0.07, 0.13),
  ],
  swap: () => [
    ...swoop([392, 784, 523], { level: 0.14, hold: 0.06, decay: 0.16 }),
    ...knock(280, { at: 0.24, level: 0.14, decay: 0.1 }),
  ],

  burn: () => [
    ...thump(0.2),
    ...swish([400, 1500, 600], { level: 0.24, hold: 0.15, decay: 0.55 }),
    ...[0.14, 0.23, 0.36, 0.43].flatMap((at) =>
      swish([3400 - at * 2000], { at, level: 0.08, attack: 0.006, decay: 0.04 }),
    ),
  ],
  drain: () => [
    ...thump(0.18),
    ...swoop([880, 262], { level: 0.13, decay: 0.3, vibrato: { rate: 14, semitones: 1 } }),
    ...delayed(0.24, jingle(kalimba, 'C5 E5 G5 C6 -', 0.07, 0.13)),
  ],
  soak: () => [
    ...swish([2600, 900, 500], { level: 0.24, attack: 0.02, decay: 0.55 }),
    ...[330, 494, 392, 659].flatMap((hertz, bubble) =>
      swoop([hertz, hertz * 2], { at: 0.1 + bubble * 0.09, level: 0.13, decay: 0.08 }),
    ),
  ],
  jolt: () => [
    ...swish([4200, 1400], { level: 0.16, attack: 0.006, decay: 0.14 }),
    tone('reed', [988, 196], {
      level: 0.14,
      hold: 0.16,
      decay: 0.26,
      vibrato: { rate: 32, semitones: 4 },
    }),
  ],
  quake: () => [
    ...[0, 0.13, 0.24, 0.38].flatMap((at) => knock(120, { at, level: 0.28 - at / 3, decay: 0.3 })),
    ...swish([260, 140], { level: 0.24, hold: 0.3, decay: 0.5 }),
  ],
  pierce: () => [
    ...swish([1400, 5200], { level: 0.15, attack: 0.01, decay: 0.16 }),
    ...knock(880, { level: 0.16, decay: 0.06 }),
    ...jingle(musicBox, '. G6 C7 - -', 0.05, 0.13),
  ],
  slam: () => [
    ...knock(130, { level: 0.36, decay: 0.5 }),
    ...swish([1100, 300], { level: 0.18, attack: 0.008, decay: 0.36 }),
    ...knock(190, { at: 0.22, level: 0.13, decay: 0.14 }),
  ],

  pounce: () =>
    [0, 0.06, 0.12].flatMap((at) =>
      swish([3800, 1500], { at, level: 0.17, attack: 0.008, decay: 0.1 }),
    ),
  rally: () => [...thump(0.2), ...jingle(chip, '. G4 C5 E5 G5 -', 0.065, 0.15)],
  mend: () => [
    ...jingle(flute, 'E5 G5 C6 - -', 0.09, 0.15),
    ...jingle(musicBox, '. . E6 G6 -', 0.09, 0.07),
  ],
  relay: () => [...thump(0.2), ...jingle(marimba, '. C5 G5 D5 A5', 0.06, 0.14)],
  snare: () => [
    ...thump(0.18),
    ...swoop([196, 392, 370], { at: 0.06, level: 0.13, hold: 0.08, decay: 0.14 }),
    ...delayed(0.24, jingle(pluckedString, 'E4 E4', 0.08, 0.16)),
  ],
  thorns: () => [
    ...swish([1500, 3000], { level: 0.09, decay: 0.2 }),
    ...jingle(pluckedString, 'A4 D5 B4 E5', 0.045, 0.15),
  ],
}

export const DUEL_EFFECTS = {
  ...MOVES,
  lunge: () => swish([700, 2200], { level: 0.12, attack: 0.14, decay: 0.14 }),
  charge: () => [
    ...swoop([196, 784], { level: 0.09, attack: 0.3, decay: 0.14 }),
    ...jingle(musicBox, 'C5 G5 C6 G6', 0.08, 0.07),
  ],
  block: () => [
    ...knock(520, { level: 0.18, decay: 0.07 }),
    ...jingle(vibraphone, 'D6 -', 0.08, 0.12),
  ],
  foiled: () => swoop([659, 622, 330], { level: 0.16, hold: 0.1, decay: 0.22 }),
  sting: () => [
    ...knock(340, { level: 0.15, decay: 0.09 }),
    ...swish([2800], { level: 0.07, decay: 0.2 }),
  ],
  faint: () => [
    ...swoop([587, 147], {
      level: 0.16,
      hold: 0.2,
      decay: 0.3,
      vibrato: { rate: 9, semitones: 0.7 },
    }),
    ...knock(150, { at: 0.36, level: 0.2, decay: 0.2 }),
  ],
  twist: () => [
    ...jingle(kalimba, 'A5 E6 -', 0.06, 0.12),
    ...jingle(musicBox, '. . A6 -', 0.06, 0.07),
  ],
  show: () => jingle(blip, 'D5 A5 -', 0.07, 0.13),
  dusk: () => [
    ...jingle(vibraphone, 'E5 - C5 - A4 - - -', 0.13, 0.17),
    ...jingle(pluckedBass, 'A2', 0.9, 0.13),
  ],
  victory: () => [
    ...jingle(clarinet, 'G4 C5 E5 G5 - E5 A5 - B5 C6 - - - -', 0.095, 0.22),
    ...jingle(pluckedBass, 'C3 - - E3 - - F3 - G3 C3 - - - -', 0.095, 0.14),
    ...delayed(0.86, jingle(musicBox, 'E6 G6 C7', 0.08, 0.06)),
  ],
  defeat: () => [
    ...jingle(clarinet, 'E5 - D5 C5 - B4 A4 - - -', 0.13, 0.19),
    ...jingle(pluckedBass, 'F3 - - E3 - - A2 - - -', 0.13, 0.12),
  ],
}
