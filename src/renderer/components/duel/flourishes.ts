import type { Action } from '@game/duel/moves'
import type { Seat } from '@game/duel/position'
import type { Art } from '@renderer/art/bitmap-cache'
import { duelPropArt, FLAME, HEART, LEAF, PUFF, SPARKLE } from '@renderer/art/gallery'
import { jitter, TURN } from '@renderer/ui/motion/easing'
import type { Beat } from './beats'

/** In the ring's units, from the middle of its floor. Up is positive, and the actor is on the left. */
type Point = readonly [x: number, y: number]

/** Each picture has one width, so that one bitmap serves for all its pieces. */
export const SPRITES = {
  pow: [duelPropArt('pow'), 300],
  wave: [duelPropArt('wave'), 380],
  bolt: [duelPropArt('bolt'), 380],
  lance: [duelPropArt('lance'), 380],
  claws: [duelPropArt('claws'), 300],
  vine: [duelPropArt('vine'), 300],
  star: [duelPropArt('star'), 56],
  drop: [duelPropArt('drop'), 56],
  orb: [duelPropArt('orb'), 76],
  rock: [duelPropArt('rock'), 96],
  chevrons: [duelPropArt('chevrons'), 76],
  flame: [FLAME, 130],
  heart: [HEART, 64],
  leaf: [LEAF, 76],
  puff: [PUFF, 110],
  sparkle: [SPARKLE, 64],
} satisfies Record<string, readonly [Art, width: number]>
export type Sprite = keyof typeof SPRITES

/** One picture's flight. */
export interface Piece {
  readonly sprite: Sprite
  readonly from: Point
  readonly to: Point
  /** When it starts and how long it lasts, as shares of the beat. */
  readonly delay?: number
  readonly lasts?: number
  /** At its start and its end. */
  readonly scale?: readonly [number, number]
  /** In degrees. */
  readonly spin?: number
}

/** How far from the middle the monsters in the ring stand. */
export const MARK = 250
const OWN: Point = [-MARK, 150]
const FOE: Point = [MARK, 150]

const several = (count: number, piece: (share: number, index: number) => Piece): Piece[] =>
  Array.from({ length: count }, (_, index) => piece(index / count, index))

function around([x, y]: Point, share: number, reach: number): Point {
  return [x + Math.sin((share + 0.06) * TURN) * reach, y + Math.cos((share + 0.06) * TURN) * reach]
}

const burst = (sprite: Sprite, at: Point, count: number, reach = 220): Piece[] =>
  several(count, (share, index) => ({
    sprite,
    from: at,
    to: around(at, share, index % 2 ? reach : reach * 0.7),
    scale: [0.4, 1],
    spin: index % 2 ? 80 : -80,
  }))

const gather = (sprite: Sprite, count: number): Piece[] =>
  several(count, (share) => ({ sprite, from: around(OWN, share, 240), to: OWN, scale: [1, 0.4] }))

const stream = (sprite: Sprite, from: Point, to: Point, count: number, spin = 0): Piece[] =>
  several(count, (share, index) => ({
    sprite,
    from,
    to: [to[0], to[1] + (jitter(index) - 0.5) * 170],
    delay: share * 0.5,
    lasts: 0.5,
    scale: [0.5, 1.1],
    spin,
  }))

const rise = (sprite: Sprite, [x]: Point, count: number, grows = 1): Piece[] =>
  several(count, (share, index) => {
    const across = x + (share - 0.42) * 290
    const flight = { from: [across, 40], to: [across, 170 + jitter(index) * 150] } as const
    return { sprite, ...flight, delay: jitter(index + 9) * 0.3, lasts: 0.7, scale: [0.5, grows] }
  })

const flash = (sprite: Sprite, [x, y]: Point, size: number): Piece => ({
  sprite,
  from: [x, y],
  to: [x, y],
  lasts: 0.5,
  scale: [size * 0.5, size],
})

const dust = ([x]: Point, reach: number): Piece[] =>
  several(4, (share) => ({
    sprite: 'puff',
    from: [x, 30],
    to: [x + (share - 0.375) * 2.6 * reach, 50],
    scale: [0.5, 1],
  }))

const BLOW = [flash('pow', [MARK - 10, 130], 0.6), ...burst('star', FOE, 5)]

const WIND_UPS: Partial<Record<Action, readonly Piece[]>> = {
  burn: stream('flame', OWN, FOE, 5, -90),
  drain: stream('leaf', OWN, FOE, 7, 400),
  soak: [{ sprite: 'wave', from: [-MARK, 70], to: [90, 170], scale: [0.3, 1] }],
  jolt: gather('sparkle', 8),
  quake: dust(OWN, 120),
  pierce: [
    ...gather('sparkle', 4),
    { sprite: 'lance', from: [-60, 160], to: [-170, 160], scale: [0.3, 1] },
  ],
  slam: dust(OWN, 150),
}

const LANDINGS: Readonly<Record<Action, readonly Piece[]>> = {
  strike: BLOW,
  guard: [],
  swap: dust(OWN, 140),

  burn: [flash('pow', FOE, 0.9), ...rise('flame', FOE, 7, 1.4)],
  drain: [...burst('leaf', FOE, 5), ...stream('orb', FOE, OWN, 7)],
  soak: [
    { sprite: 'wave', from: [90, 170], to: [MARK + 110, 170], lasts: 0.6 },
    ...burst('drop', FOE, 10, 290),
  ],
  jolt: [
    { sprite: 'bolt', from: [MARK + 40, 520], to: [MARK, 300], lasts: 0.4, scale: [1, 1.2] },
    { sprite: 'bolt', from: [MARK - 60, 460], to: [MARK - 20, 250], delay: 0.3, lasts: 0.4 },
    ...burst('sparkle', FOE, 8, 260),
  ],
  quake: [
    ...several(9, (share, index) => ({
      sprite: 'rock',
      from: [share * 800 - 20, 0],
      to: [share * 830 - 20, 130 + jitter(index) * 170],
      delay: share * 0.4,
      lasts: 0.6,
      scale: [0.6, 1.2],
      spin: 140,
    })),
    ...dust(FOE, 220),
  ],
  pierce: [
    { sprite: 'lance', from: [-170, 160], to: [760, 160], lasts: 0.7 },
    flash('pow', FOE, 0.6),
    ...stream('sparkle', FOE, [620, 160], 6),
  ],
  slam: [flash('pow', FOE, 1.25), ...burst('star', FOE, 8, 340), ...dust(FOE, 260)],

  pounce: [{ sprite: 'claws', from: [MARK + 40, 220], to: [MARK - 10, 150], scale: [0.6, 1] }],
  rally: [...BLOW, ...rise('chevrons', OWN, 4)],
  mend: rise('heart', OWN, 6),
  relay: [...BLOW, ...dust([0, 0], 160)],
  snare: [...BLOW, { sprite: 'vine', from: [MARK, 420], to: [MARK, 130], scale: [1.3, 1] }],
  thorns: burst('leaf', OWN, 6),
}

/** What flies during a beat, by the seat from whose side it is drawn. */
export function flourishesOf({ move, events }: Beat): { seat: Seat; pieces: readonly Piece[] }[] {
  if (move) return [{ ...move, pieces: (move.lands ? LANDINGS : WIND_UPS)[move.action] ?? [] }]
  return events.flatMap((event) => {
    if (event.type === 'hurt' && event.cause === 'burn')
      return { ...event, pieces: rise('flame', OWN, 4) }
    if (event.type === 'hurt' && event.cause === 'thorns')
      return { ...event, pieces: burst('leaf', OWN, 6) }
    return event.type === 'enter' ? { ...event, pieces: dust(OWN, 140) } : []
  })
}

/** For the winners. */
export const CONFETTI = [...burst('star', [-MARK, 260], 8, 380), ...rise('sparkle', OWN, 6)]
