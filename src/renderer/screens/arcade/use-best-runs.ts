import type { BestRun } from '@game/arcade/schema'
import { computed, type ComputedRef } from 'vue'
import { useGame } from '@renderer/app/stores/game'

export function useBestRuns(): ComputedRef<readonly BestRun[]> {
  const game = useGame()
  return computed(() => game.trainer?.bestRuns ?? [])
}
