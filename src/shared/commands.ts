import { DIRECTIONS, type Direction } from '@game/lib/directions'

export { DIRECTIONS, type Direction }

/** The numbered choices of a menu, from 0. */
export const CHOICES = [
  'choice0',
  'choice1',
  'choice2',
  'choice3',
  'choice4',
  'choice5',
  'choice6',
] as const

/** Everything that a key or a gamepad button can mean. */
export const COMMANDS = [
  ...DIRECTIONS,
  'confirm',
  'back',
  'pause',
  'mute',
  'dismiss',
  'paddleUp',
  'paddleDown',
  ...CHOICES,
] as const
export type Command = (typeof COMMANDS)[number]

/** A command's two keys, by physical position (`KeyboardEvent.code`). */
export type KeyPair = readonly [string | null, string | null]
export type KeyBindings = Readonly<Record<Command, KeyPair>>

export const DEFAULT_KEYS: KeyBindings = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  confirm: ['Enter', 'Space'],
  back: ['Escape', 'Backspace'],
  pause: ['KeyP', null],
  mute: ['KeyM', null],
  dismiss: ['KeyX', null],
  paddleUp: ['KeyR', null],
  paddleDown: ['KeyF', null],
  choice0: ['Digit0', 'Numpad0'],
  choice1: ['Digit1', 'Numpad1'],
  choice2: ['Digit2', 'Numpad2'],
  choice3: ['Digit3', 'Numpad3'],
  choice4: ['Digit4', 'Numpad4'],
  choice5: ['Digit5', 'Numpad5'],
  choice6: ['Digit6', 'Numpad6'],
}

export const isDirection = (command: Command): command is Direction =>
  DIRECTIONS.some((direction) => direction === command)
