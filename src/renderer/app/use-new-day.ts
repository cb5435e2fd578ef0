import { useIntervalFn } from '@vueuse/core'
import { useGame } from './stores/game'

/** A timer set for midnight would miss a machine's sleep, and a change of its clock. */
const LOOK_EVERY_MS = 5000

const today = (): string => new Date().toDateString()

/** The trainer's view depends on the date, so it is asked for again when the date changes. */
export function useNewDay(): void {
  const game = useGame()
  let day = today()
  useIntervalFn(() => {
    if (day === today() || game.busy) return
    day = today()
    if (game.trainer) void game.refresh()
  }, LOOK_EVERY_MS)
}
