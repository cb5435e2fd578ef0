import { ok, refuse, type Result } from '@game/lib/result'
import { COMMANDS, type Command, type KeyBindings, type KeyPair } from '@shared/commands'

/** Keys that the system, the menu bar or moving focus already use. */
const RESERVED =
  /^(Tab|CapsLock|NumLock|ContextMenu|F\d+|(Shift|Control|Alt|Meta).+|Unidentified|)$/

export type Slot = 0 | 1

type BindingRefusal =
  { readonly code: 'reserved' } | { readonly code: 'only-key'; readonly of: Command }

export const commandFor = (keys: KeyBindings, code: string): Command | undefined =>
  COMMANDS.find((command) => keys[command].includes(code))

/** Esc calls off the choice of a key, unless Back has lost it and is the one choosing. */
export const escapeCancels = (keys: KeyBindings, command: Command): boolean =>
  command !== 'back' || keys.back.includes('Escape')

/** Gives a key to a command. A command that had the key gets the replaced one in exchange. */
export function rebind(
  keys: KeyBindings,
  command: Command,
  slot: Slot,
  code: string,
): Result<KeyBindings, BindingRefusal> {
  if (RESERVED.test(code)) return refuse({ code: 'reserved' })

  const owner = commandFor(keys, code)
  const exchange = (key: string | null) => (key === code ? keys[command][slot] : key)
  const exchanged = ([first, second]: KeyPair): KeyPair => [exchange(first), exchange(second)]
  const freed = owner ? { ...keys, [owner]: exchanged(keys[owner]) } : keys
  const next: KeyBindings = { ...freed, [command]: freed[command].with(slot, code) }

  const stranded = owner && next[owner].every((key) => key === null)
  return stranded ? refuse({ code: 'only-key', of: owner }) : ok(next)
}
