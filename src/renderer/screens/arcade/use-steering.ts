import { DIRECTIONS, type Direction } from '@shared/commands'
import { useCommands, type Press } from '@renderer/input/commands'
import type { RunInPlay } from './use-run'

/** Gives the four directions to a run: one press, one move, however long the key is held. */
export function useSteering(run: Pick<RunInPlay<unknown, Direction>, 'isLive' | 'press'>): void {
  for (const direction of DIRECTIONS) {
    useCommands({
      [direction]({ repeat }: Press) {
        if (run.isLive && !repeat) run.press(direction)
      },
    })
  }
}
