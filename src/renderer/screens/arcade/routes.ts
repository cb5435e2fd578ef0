import { GAME_IDS } from '@game/arcade/rules'
import { RULE_SETS } from '@game/rule-set-ids'
import { route } from '@renderer/app/route'

export const arcadeRoutes = [
  route('/arcade', RULE_SETS, 'arcade', () => import('./HallScreen.vue')),
  ...GAME_IDS.map((game) =>
    Object.assign(
      route(`/arcade/${game}`, RULE_SETS, 'arcade', () => import('./CabinetScreen.vue')),
      { props: { game } },
    ),
  ),
]
