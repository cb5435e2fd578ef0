import { parsePitchClass, pitchFrom } from '../synth/pitch'
import { shifted, type Tone } from '../synth/tone'
import { ADVENTURE_EFFECTS } from './adventure'
import { ARCADE_EFFECTS } from './arcade'
import { GAME_EFFECTS } from './game'
import { INTERFACE_EFFECTS } from './interface'

export const EFFECTS = {
  ...INTERFACE_EFFECTS,
  ...GAME_EFFECTS,
  ...ADVENTURE_EFFECTS,
  ...ARCADE_EFFECTS,
}
export type Effect = keyof typeof EFFECTS

const FURTHEST_DOWN = -6

/** Effects are written in C and moved to the music's key, so that they are always in tune with it. */
export function effectIn(key: string, effect: Effect): Tone[] {
  return shifted(pitchFrom(FURTHEST_DOWN, parsePitchClass(key)), EFFECTS[effect]())
}
