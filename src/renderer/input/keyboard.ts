import type { KeyBindings } from '@shared/commands'
import { useEventListener } from '@vueuse/core'
import { commandFor } from './bindings'
import { press, release, releaseAll } from './commands'
import { currentInterceptor } from './layers'

/** The keys that always mean a command, even while the player is typing. */
const LEAVE_FIELD = ['Escape', 'ArrowUp', 'ArrowDown']
const SIDEWAYS = ['ArrowLeft', 'ArrowRight']
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta']

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:is([type="text"], [type="search"])')

/** Left and right leave a field too, with a fresh press once the caret can go no further. */
function leavesField({ code, repeat, shiftKey, target }: KeyboardEvent): boolean {
  if (LEAVE_FIELD.includes(code)) return true
  if (!(target instanceof HTMLInputElement) || repeat || shiftKey) return false
  const [toStart, toEnd] = target.matches(':dir(rtl)') ? SIDEWAYS.toReversed() : SIDEWAYS
  if (code === toStart) return target.selectionEnd === 0
  return code === toEnd && target.selectionStart === target.value.length
}

const isForSystem = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey || event.isComposing

function guard(event: KeyboardEvent): void {
  if (isForSystem(event) || MODIFIERS.includes(event.key)) return
  const interceptor = currentInterceptor()
  if (interceptor) {
    event.preventDefault()
    event.stopPropagation()
    if (!event.repeat) interceptor(event.code)
  } else if (event.repeat && event.key === 'Enter') {
    // The browser would press the button, or submit the form, again with every repeat.
    event.preventDefault()
  }
}

export function useKeyboard(keys: () => KeyBindings): void {
  useEventListener('keydown', guard, { capture: true })

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || isForSystem(event)) return
    if (isTyping(event.target) && !leavesField(event)) return
    const command = commandFor(keys(), event.code)
    if (!command) return
    event.preventDefault()
    press(event.code, command, event)
  })

  useEventListener('keyup', ({ code, key }) => {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (key === 'Meta') releaseAll()
    else release(code)
  })
}

const ASCII_CHARACTER = /^[ -~]$/

/** The letter of a Ctrl shortcut. A layout without Latin letters goes by the key's place instead. */
export const shortcutLetter = ({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string =>
  (ASCII_CHARACTER.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()
