import { isDirection, type Command } from '@shared/commands'
import { inject, onScopeDispose, shallowReactive } from 'vue'
import { activateFocused, moveFocus } from './focus'
import { LAYER, topLayer, type Layer } from './layers'

export interface Press {
  /** The key has been down for a while. Only directions repeat, and not once they have been released. */
  readonly repeat: boolean
}

/** A handler that returns `false` passes the command on. */
type CommandHandlers = Partial<Record<Command, (press: Press) => unknown>>

interface Listener {
  readonly handlers: CommandHandlers
  readonly layer: Layer | 'every' | undefined
}

const listeners: Listener[] = []

/** Each key or pad button that is down, in the order pressed, with what it means. */
const held = shallowReactive(new Map<string, Command>())

function listen(listener: Listener): void {
  listeners.unshift(listener)
  onScopeDispose(() => listeners.splice(listeners.indexOf(listener), 1))
}

/** Hears commands from any device while the component lives and no dialog covers it. */
export function useCommands(handlers: CommandHandlers): void {
  listen({ handlers, layer: inject(LAYER, undefined) })
}

/** Hears commands under any dialog too. */
export function useGlobalCommands(handlers: CommandHandlers): void {
  listen({ handlers, layer: 'every' })
}

/** The commands held down now, the latest last. Reactive. */
export const heldCommands = (): Command[] => [...held.values()]

/** For devices: `source` names the key or button, so that its release can be matched. */
export function press(source: string, command: Command, { repeat }: Press): void {
  if (repeat && !(isDirection(command) && held.has(source))) return
  held.set(source, command)

  const taken = listeners.some(({ handlers, layer }) => {
    const handler = layer === 'every' || layer === topLayer.value ? handlers[command] : undefined
    return handler !== undefined && handler({ repeat }) !== false
  })
  if (taken) return
  if (isDirection(command)) moveFocus(command)
  else if (command === 'confirm') activateFocused()
}

export const release = (source: string): void => void held.delete(source)

export const releaseAll = (): void => held.clear()
