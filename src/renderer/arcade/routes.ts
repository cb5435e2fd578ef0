import type { RouteRecordRaw } from 'vue-router'

export const arcadeRoutes: RouteRecordRaw[] = []
