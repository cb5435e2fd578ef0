import type { Command } from '@shared/commands'
import { useEventListener, useRafFn } from '@vueuse/core'
import { ref, watchEffect } from 'vue'
import { press, release } from './commands'
import { interrupt } from './interruption'
import { currentInterceptor } from './layers'
import { padReader, type PadReader } from './pad-reader'

const FIRST_REPEAT_MS = 400
const NEXT_REPEAT_MS = 110

const connectedPads = (): Gamepad[] => navigator.getGamepads().filter((pad) => pad !== null)

/** Pads send no events, so they are read every frame, but only while one could be in use. */
export function useGamepad(isActive: () => boolean): void {
  const connected = ref(false)
  const readers = new Map<number, PadReader>()
  const repeatsAt = new Map<Command, number>()

  function commandsDown(pad: Gamepad, now: number): Command[] {
    const read = readers.get(pad.index) ?? padReader(pad)
    readers.set(pad.index, read)
    return read(pad, now)
  }

  function releaseAllBut(down: readonly Command[]): void {
    for (const command of repeatsAt.keys()) {
      if (down.includes(command)) continue
      repeatsAt.delete(command)
      release(`pad ${command}`)
    }
  }

  function poll({ timestamp }: { timestamp: number }): void {
    const down = connectedPads().flatMap((pad) => commandsDown(pad, timestamp))
    releaseAllBut(down)
    for (const command of down) {
      const due = repeatsAt.get(command)
      if (due !== undefined && timestamp < due) continue
      const repeat = due !== undefined
      repeatsAt.set(command, timestamp + (repeat ? NEXT_REPEAT_MS : FIRST_REPEAT_MS))
      const interceptor = currentInterceptor()
      if (!interceptor) press(`pad ${command}`, command, { repeat })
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
