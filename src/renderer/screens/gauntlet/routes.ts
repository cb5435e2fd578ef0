import type { RouteRecordRaw } from 'vue-router'
import { route } from '@renderer/app/route'
import { SITUATIONS } from '@renderer/app/router'

/** The Gauntlet needs a trainer, but not their monsters, so it is open whatever they are doing. */
const WITH_TRAINER = SITUATIONS.filter((situation) => situation !== 'no-trainer')

async function freshGauntlet() {
  const gauntlet = (await import('./gauntlet')).useGauntlet()
  return (await gauntlet.refresh()) ? gauntlet : undefined
}

const needsView = async () => (await freshGauntlet()) !== undefined || '/'

const lobby = () => import('./lobby/LobbyScreen.vue')

export const gauntletRoutes: RouteRecordRaw[] = [
  { ...route('/gauntlet', WITH_TRAINER, 'trail', lobby), beforeEnter: needsView },
  {
    ...route('/gauntlet/run', WITH_TRAINER, 'trail', () => import('./run/RunScreen.vue')),
    beforeEnter: async () => Boolean((await freshGauntlet())?.present) || '/gauntlet',
  },
  route('/gauntlet/history', WITH_TRAINER, 'trail', () => import('./record/HistoryScreen.vue')),
  route('/gauntlet/record', SITUATIONS, 'trail', () => import('./record/RecordScreen.vue')),
  route('/gauntlet/replay', SITUATIONS, 'ring', () => import('./record/ReplayScreen.vue')),
  route('/challenge', SITUATIONS, 'trail', () => import('./challenge/CodeScreen.vue')),
  route('/challenge/team', SITUATIONS, 'ring', () => import('./challenge/AnswerScreen.vue')),
]
