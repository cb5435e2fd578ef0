import { watch } from 'vue'
import {
  createMemoryHistory,
  createRouter,
  isNavigationFailure,
  NavigationFailureType,
  START_LOCATION,
} from 'vue-router'
import { forgetBitmaps } from '@renderer/art/bitmap-cache'
import { intercept } from '@renderer/input/layers'
import { afterFrame } from '@renderer/ui/motion/after-frame'
import type { Situation } from './route'
import { prepareBackdrop } from '@renderer/components/stage/backdrop-art'
import { useGame } from './stores/game'
import { useSettings } from './stores/settings'
import { useTrainers } from './stores/trainers'

/** The screen that each situation opens on. Going to `/` leads to it. */
const HOMES: Readonly<Record<Situation, string>> = {
  'no-trainer': '/',
  classic: '/camp',
  'classic-encounter': '/encounter',
  dialogue: '/adventure/dialogue',
  starting: '/adventure/start',
  ending: '/adventure/ending',
  adventure: '/adventure',
  'adventure-duel': '/adventure/duel',
  'adventure-encounter': '/adventure/encounter',
}

export const SITUATIONS = Object.keys(HOMES) as readonly Situation[]

/** It is given its routes by `screens.ts`, so that a screen can import it. */
export const router = createRouter({ history: createMemoryHistory(), routes: [] })

function situation(): Situation {
  const game = useGame().trainer?.game
  if (!game) return 'no-trainer'
  if (game.rules === 'adventure' && game.story.dialogue) return 'dialogue'
  if (game.rules === 'adventure' && game.starters) return 'starting'
  if (game.rules === 'adventure' && game.challenge) return 'adventure-duel'
  if (game.rules === 'adventure' && game.ending?.unseen && !game.encounter) return 'ending'
  return game.encounter ? `${game.rules}-encounter` : game.rules
}

/** Set from a press until its screen has come, since the one that is going must not act again. */
let letInputThrough: (() => void) | undefined

function endWait(): void {
  letInputThrough?.()
  letInputThrough = undefined
}

router.beforeEach(() => void (letInputThrough ??= intercept(() => undefined)))
router.afterEach((_to, _from, failure) => {
  // A cancelled one has given way to another, which is still waited for.
  if (!isNavigationFailure(failure, NavigationFailureType.cancelled)) endWait()
})
router.onError(endWait)

/** The saved state decides which screens are possible. */
router.beforeEach(({ meta }) => meta.situations?.includes(situation()) || HOMES[situation()])

router.beforeResolve(async ({ meta }, from) => {
  // The first screen can be used at once, and its picture fades in behind it.
  if (from === START_LOCATION) return
  // The press that led here is painted first, as building a screen takes several frames' time.
  await afterFrame()
  const scene = typeof meta.scene === 'function' ? meta.scene() : meta.scene
  if (scene) await prepareBackdrop(scene, useSettings().daylight)
})

/** Goes home whenever the state rules out the present screen. */
export function followGame(): void {
  watch(situation, (now, before) => {
    // The title's pictures are large, and a player seldom comes back to them.
    if (before === 'no-trainer') forgetBitmaps()
    if (router.currentRoute.value.meta.situations?.includes(now)) return
    void router.replace(useTrainers().errand ?? HOMES[now])
  })
}
