import type { RouteRecordRaw } from 'vue-router'

export const adventureRoutes: RouteRecordRaw[] = []
