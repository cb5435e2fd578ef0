import { route } from '@renderer/app/route'

export const classicRoutes = [
  route('/camp', ['classic'], 'camp', () => import('./camp/CampScreen.vue')),
  route(
    '/encounter',
    ['classic-encounter'],
    'meadow',
    () => import('./encounter/EncounterScreen.vue'),
  ),
  route('/shop', ['classic'], 'shop', () => import('./shop/ShopScreen.vue')),
  route('/release', ['classic'], 'farewell', () => import('./release/ReleaseScreen.vue')),
  route('/stats', ['classic'], 'study', () => import('./StatsScreen.vue')),
  route('/index', ['classic'], 'study', () => import('./IndexScreen.vue')),
]
