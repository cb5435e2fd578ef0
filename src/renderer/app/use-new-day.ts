import { useIntervalFn } from '@vueuse/core'
import { ref } from 'vue'
import { useGame } from './stores/game'

/** A timer set for midnight would miss a machine's sleep, and a change of its clock. */
const LOOK_EVERY_MS = 5000

const today = (): string => new Date().toDateString()

/** Changes within seconds of midnight, for a screen whose own view depends on the date. */
export const day = ref(today())

/** The trainer's view depends on the date, so it is asked for again when the date changes. */
export function useNewDay(): void {
  const game = useGame()
  useIntervalFn(() => {
    if (day.value === today() || game.busy) return
    day.value = today()
    if (game.trainer) void game.refresh()
  }, LOOK_EVERY_MS)
}
