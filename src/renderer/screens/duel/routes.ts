import type { RouteRecordRaw } from 'vue-router'
import { route } from '@renderer/app/route'
import { useRosters } from '@renderer/app/stores/rosters'

async function freshDuels() {
  const duels = (await import('./duels')).useDuels()
  await duels.refresh()
  return duels
}

export const duelRoutes: RouteRecordRaw[] = [
  {
    ...route('/duel', ['no-trainer'], 'ring', () => import('./menu/MenuScreen.vue')),
    beforeEnter: async () => void (await Promise.all([freshDuels(), useRosters().refresh()])),
  },
  route('/duel/teams', ['no-trainer'], 'ring', () => import('./teams/TeamScreen.vue')),
  {
    ...route('/duel/stage', ['no-trainer'], 'ring', () => import('./stage/DuelScreen.vue')),
    beforeEnter: async () => (await freshDuels()).present !== null || '/duel',
  },
]
