import type { RuleSet } from '@game/rule-sets'
import type { RouteRecordRaw } from 'vue-router'
import type { Scene } from '@renderer/art/scenery/backdrop'

export type Situation =
  | 'no-trainer'
  | 'starting'
  | 'ending'
  | 'dialogue'
  | 'adventure-duel'
  | RuleSet
  | `${RuleSet}-encounter`

type Backdrop = Scene | (() => Scene) | undefined

declare module 'vue-router' {
  interface RouteMeta {
    /** When the screen may be shown. */
    situations?: readonly Situation[]
    /** The backdrop to have ready, so that the screen arrives whole. */
    scene?: Backdrop
  }
}

export const route = (
  path: string,
  situations: readonly Situation[],
  scene: Backdrop,
  component: NonNullable<RouteRecordRaw['component']>,
): RouteRecordRaw => ({ path, component, meta: { situations, scene } })
