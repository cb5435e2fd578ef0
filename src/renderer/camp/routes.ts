import { route } from '../route'

export const classicRoutes = [
  route('/camp', ['classic'], 'camp', () => import('./CampScreen.vue')),
  route(
    '/encounter',
    ['classic-encounter'],
    'meadow',
    () => import('../encounter/EncounterScreen.vue'),
  ),
  route('/shop', ['classic'], 'shop', () => import('../shop/ShopScreen.vue')),
  route('/release', ['classic'], 'farewell', () => import('../release/ReleaseScreen.vue')),
  route('/stats', ['classic'], 'study', () => import('../stats/StatsScreen.vue')),
  route('/album', ['classic'], 'study', () => import('../album/AlbumScreen.vue')),
]
