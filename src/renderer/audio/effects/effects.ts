import { kalimba, musicBox } from '../synth/instruments'
import { parsePitchClass, pitchFrom } from '../synth/pitch'
import { shifted, type Tone } from '../synth/tone'
import { ADVENTURE_EFFECTS } from './adventure'
import { ARCADE_EFFECTS } from './arcade'
import { CALL_EFFECTS } from './calls'
import { DUEL_EFFECTS } from './duel'
import { GAME_EFFECTS } from './game'
import { blip, jingle, swish, swoop } from './gestures'
import { RANCH_EFFECTS } from './ranch'

const INTERFACE_EFFECTS = {
  move: () => jingle(blip, 'G5', 0.02, 0.08),
  select: () => jingle(blip, 'G5 C6 -', 0.055, 0.16),
  back: () => jingle(blip, 'G5 C5 -', 0.055, 0.14),
  refuse: () => jingle(blip, 'E4 Eb4 -', 0.1, 0.22),
  toggle: () => swoop([523, 784], { level: 0.16, hold: 0.01, decay: 0.08 }),
  page: () => swish([1300, 3400], { level: 0.08, attack: 0.05, decay: 0.16 }),
  copy: () => jingle(blip, 'C6 C6 E6 -', 0.05, 0.11),
  notice: () => [...jingle(musicBox, 'G5 D6', 0.12, 0.14), ...jingle(kalimba, 'G4', 0.2, 0.06)],
}

export const EFFECTS = {
  ...INTERFACE_EFFECTS,
  ...GAME_EFFECTS,
  ...ADVENTURE_EFFECTS,
  ...RANCH_EFFECTS,
  ...ARCADE_EFFECTS,
  ...DUEL_EFFECTS,
  ...CALL_EFFECTS,
}
export type Effect = keyof typeof EFFECTS

const FURTHEST_DOWN = -6

/** Effects are written in C and moved to the music's key, so that they are always in tune with it. */
export function effectIn(key: string, effect: Effect): Tone[] {
  return shifted(pitchFrom(FURTHEST_DOWN, parsePitchClass(key)), EFFECTS[effect]())
}
