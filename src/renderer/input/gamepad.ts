import type { Command } from '@shared/commands'
import { useEventListener, useRafFn } from '@vueuse/core'
import { ref, watchEffect } from 'vue'
import { press, release } from './commands'
import { currentInterceptor } from './layers'

/** By position in the Gamepad API's standard mapping. */
const BUTTONS: Readonly<Record<number, Command>> = {
  0: 'confirm',
  1: 'back',
  4: 'paddleUp',
  6: 'paddleDown',
  8: 'mute',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
}
const STICK_THRESHOLD = 0.55
const FIRST_REPEAT_MS = 400
const NEXT_REPEAT_MS = 110

/** The stick counts as one direction: the one that it leans furthest. */
function stickCommand([x = 0, y = 0]: readonly number[]): Command | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return undefined
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right'
  return y < 0 ? 'up' : 'down'
}

const connectedPads = (): Gamepad[] => navigator.getGamepads().filter((pad) => pad !== null)

function commandsDown(): Command[] {
  return connectedPads()
    .flatMap(({ buttons, axes }) => [
      ...buttons.map(({ pressed }, index) => (pressed ? BUTTONS[index] : undefined)),
      stickCommand(axes),
    ])
    .filter((command) => command !== undefined)
}

/** Pads send no events, so they are read every frame, but only while one could be in use. */
export function useGamepad(isActive: () => boolean): void {
  const connected = ref(false)
  const repeatsAt = new Map<Command, number>()

  function releaseAllBut(down: readonly Command[]): void {
    for (const command of repeatsAt.keys()) {
      if (down.includes(command)) continue
      repeatsAt.delete(command)
      release(`pad ${command}`)
    }
  }

  function poll({ timestamp }: { timestamp: number }): void {
    const down = commandsDown()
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
  watchEffect(() => {
    if (connected.value && isActive()) return polling.resume()
    polling.pause()
    releaseAllBut([])
  })
}
