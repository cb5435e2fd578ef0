import { GAME_IDS } from '@game/arcade/rules'
import { route } from '../route'

const OPEN_TO = ['classic', 'adventure'] as const

export const arcadeRoutes = [
  route('/arcade', OPEN_TO, 'arcade', () => import('./HallScreen.vue')),
  ...GAME_IDS.map((game) =>
    Object.assign(
      route(`/arcade/${game}`, OPEN_TO, 'arcade', () => import('./CabinetScreen.vue')),
      { props: { game } },
    ),
  ),
]
