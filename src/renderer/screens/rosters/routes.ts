import type { RouteRecordRaw } from 'vue-router'
import { route } from '@renderer/app/route'

export const rosterRoutes: RouteRecordRaw[] = [
  route('/rosters', ['no-trainer'], 'meadow', () => import('./shelf/ShelfScreen.vue')),
  route('/rosters/preview', ['no-trainer'], 'meadow', () => import('./preview/PreviewScreen.vue')),
  route(
    '/rosters/workshop',
    ['no-trainer'],
    'study',
    () => import('./workshop/WorkshopScreen.vue'),
  ),
]
