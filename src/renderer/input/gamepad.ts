import type { Command } from '@shared/commands'
import { useEventListener, useRafFn } from '@vueuse/core'
import { onScopeDispose, ref, watchEffect } from 'vue'
import { press, release } from './commands'
import { interrupt } from './interruption'
import { currentInterceptor, topLayer } from './layers'
import { padReader, type PadReader } from './pad-reader'

const FIRST_REPEAT_MS = 400
const NEXT_REPEAT_MS = 110

const connectedPads = (): Gamepad[] => navigator.getGamepads().filter((pad) => pad !== null)

let whoseTurn: (() => number | null) | undefined

/**
 * While the component lives, two pads take turns. `player` counts the connected pads from 0.
 * Any pad works while it is null, and in a dialog.
 */
export function usePadTurns(player: () => number | null): void {
  whoseTurn = player
  onScopeDispose(() => {
    if (whoseTurn === player) whoseTurn = undefined
  })
}

function mayPress(player: number): boolean {
  const turn = topLayer.value || connectedPads().length < 2 ? null : whoseTurn?.()
  return (turn ?? player) === player
}

/** Pads send no events, so they are read every frame, but only while one could be in use. */
export function useGamepad(isActive: () => boolean): void {
  const connected = ref(false)
  const readers = new Map<number, PadReader>()
  const repeatsAt = new Map<string, number>()

  function commandsDown(pad: Gamepad, now: number): Command[] {
    const read = readers.get(pad.index) ?? padReader(pad)
    readers.set(pad.index, read)
    return read(pad, now)
  }

  function releaseAllBut(down: readonly string[]): void {
    for (const source of repeatsAt.keys()) {
      if (down.includes(source)) continue
      repeatsAt.delete(source)
      release(source)
    }
  }

  function poll({ timestamp }: { timestamp: number }): void {
    const down = connectedPads().flatMap((pad, player) =>
      commandsDown(pad, timestamp).map((command) => ({
        source: `pad ${pad.index} ${command}`,
        command,
        player,
      })),
    )
    releaseAllBut(down.map(({ source }) => source))
    for (const { source, command, player } of down) {
      const due = repeatsAt.get(source)
      if (due !== undefined && timestamp < due) continue
      const repeat = due !== undefined
      repeatsAt.set(source, timestamp + (repeat ? NEXT_REPEAT_MS : FIRST_REPEAT_MS))
      // Noted all the same, so that a button held down is no new press when its turn comes.
      if (!mayPress(player)) continue
      const interceptor = currentInterceptor()
      if (!interceptor) press(source, command, { repeat })
      else if (!repeat) interceptor()
    }
  }

  const polling = useRafFn(poll, { immediate: false })
  useEventListener(['gamepadconnected', 'gamepaddisconnected'], () => {
    connected.value = connectedPads().length > 0
  })
  useEventListener('gamepaddisconnected', ({ gamepad }) => {
    readers.delete(gamepad.index)
    interrupt()
  })
  watchEffect(() => {
    if (connected.value && isActive()) return polling.resume()
    polling.pause()
    releaseAllBut([])
  })
}
