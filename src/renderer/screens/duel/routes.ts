import type { RouteRecordRaw } from 'vue-router'
import { route } from '@renderer/app/route'

async function freshDuels() {
  const duels = (await import('./duels')).useDuels()
  await duels.refresh()
  return duels
}

export const duelRoutes: RouteRecordRaw[] = [
  {
    ...route('/duel', ['no-trainer'], 'meadow', () => import('./menu/MenuScreen.vue')),
    beforeEnter: async () => void (await freshDuels()),
  },
  {
    ...route('/duel/stage', ['no-trainer'], 'meadow', () => import('./stage/DuelScreen.vue')),
    beforeEnter: async () => (await freshDuels()).present !== null || '/duel',
  },
]
