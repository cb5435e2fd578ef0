import type { Command } from '@shared/commands'

/** By position in the Gamepad API's standard mapping. */
const BUTTONS: Readonly<Record<number, Command>> = {
  0: 'confirm',
  1: 'back',
  2: 'dismiss',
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
/** An axis that stays this near the centre for this long is a stick that has been let go. */
const SETTLED = { within: 0.2, ms: 500 }
/** Pedals, triggers and throttles rest at one end of their axis. */
const END_OF_AXIS = 0.9

/** The stick counts as one direction: the one that it leans furthest. */
function stickCommand([x = 0, y = 0]: readonly number[]): Command | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return undefined
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right'
  return y < 0 ? 'up' : 'down'
}

/** Tells how far an axis is pushed, both from the centre and from where it rests. */
function axisReader(rest: number): (value: number, now: number) => number {
  let centredAt = Infinity
  return (value, now) => {
    centredAt = Math.abs(value) < SETTLED.within ? Math.min(centredAt, now) : Infinity
    // The push that woke the pad was taken for the resting place.
    if (now - centredAt >= SETTLED.ms) rest = 0
    if (Math.abs(rest) > END_OF_AXIS) return 0
    return Math.sign(value) * Math.min(Math.abs(value), Math.abs(value - rest))
  }
}

type Reading = Pick<Gamepad, 'mapping' | 'axes' | 'buttons'>
export type PadReader = (pad: Reading, now: number) => Command[]

/**
 * Tells which commands one device holds down. Only the standard mapping promises centred sticks and
 * buttons that spring back, so any other device is judged against its `first` reading.
 */
export function padReader(first: Reading): PadReader {
  const isStandard = first.mapping === 'standard'
  const stick = first.axes.slice(0, 2).map((value) => axisReader(isStandard ? 0 : value))
  let stuck = first.buttons.map(({ pressed }) => pressed && !isStandard)

  return ({ axes, buttons }, now) => {
    stuck = buttons.map(({ pressed }, index) => pressed && stuck[index] === true)
    return [
      ...buttons.map(({ pressed }, index) =>
        pressed && !stuck[index] ? BUTTONS[index] : undefined,
      ),
      stickCommand(stick.map((read, axis) => read(axes[axis] ?? 0, now))),
    ].filter((command) => command !== undefined)
  }
}
