import { watch } from 'vue'
import { createMemoryHistory, createRouter, type RouteRecordRaw } from 'vue-router'
import type { Scene } from './art/scenery/backdrop'
import { prepareBackdrop } from './stage/backdrop-art'
import { useGame } from './stores/game'
import { useSettings } from './stores/settings'
import TitleScreen from './title/TitleScreen.vue'

declare module 'vue-router' {
  interface RouteMeta {
    /** The backdrop to have ready, so that the screen arrives whole. */
    scene?: Scene
  }
}

type Screen = NonNullable<RouteRecordRaw['component']>

const route = (path: string, scene: Scene, component: Screen): RouteRecordRaw => ({
  path,
  component,
  meta: { scene },
})

export const router = createRouter({
  history: createMemoryHistory(),
  routes: [
    route('/', 'title', TitleScreen),
    route('/camp', 'camp', () => import('./camp/CampScreen.vue')),
    route('/encounter', 'meadow', () => import('./encounter/EncounterScreen.vue')),
    route('/shop', 'shop', () => import('./shop/ShopScreen.vue')),
    route('/release', 'farewell', () => import('./release/ReleaseScreen.vue')),
    route('/stats', 'study', () => import('./stats/StatsScreen.vue')),
    route('/album', 'study', () => import('./album/AlbumScreen.vue')),
  ],
})

/** The saved state decides which screens are possible. `/` is wherever the trainer belongs. */
function screenFor(wanted: string): string {
  const game = useGame().trainer?.game
  if (!game) return '/'
  if (game.encounter) return '/encounter'
  return wanted === '/' || wanted === '/encounter' ? '/camp' : wanted
}

router.beforeEach(({ path }) => screenFor(path) === path || screenFor(path))

/** Moves to another screen whenever the state rules out the present one. */
export function followGame(): void {
  const here = (): string => router.currentRoute.value.path
  watch(
    () => screenFor(here()),
    (path) => path === here() || router.replace(path),
  )
}

router.beforeResolve(async ({ meta }) => {
  if (meta.scene) await prepareBackdrop(meta.scene, useSettings().daylight)
})
