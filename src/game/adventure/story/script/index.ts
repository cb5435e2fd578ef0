import type { SpeakerId } from '../people'
import type { Circumstance, Line } from './line'
import { PASSERS_BY } from './passers-by'
import { TALE } from './tale'
import { WARDENS } from './wardens'

const SCRIPT = { ...TALE, ...WARDENS, ...PASSERS_BY }
type Script = typeof SCRIPT

export type SceneId = keyof Script
export const SCENE_IDS = Object.keys(SCRIPT) as [SceneId, ...SceneId[]]

/** The line's words are in the catalogue, under `script`. */
type LineId = { [Scene in SceneId]: `${Scene}.${keyof Script[Scene] & string}` }[SceneId]
export type SceneLine = Line & { readonly id: LineId }

/** In the order of speaking. */
export function linesOf(scene: SceneId, circumstances: readonly Circumstance[]): SceneLine[] {
  return Object.entries<Line>(SCRIPT[scene])
    .filter(([, { when }]) => !when || circumstances.includes(when))
    .map(([key, line]) => ({ ...line, id: `${scene}.${key}` as LineId }))
}

/** Whoever speaks first in a scene. */
export function hostOf(scene: SceneId): SpeakerId {
  return Object.values<Line>(SCRIPT[scene]).find(({ speaker }) => speaker)?.speaker ?? 'mentor'
}
