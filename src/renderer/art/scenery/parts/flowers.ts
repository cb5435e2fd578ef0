import { fill, inked, line, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { leafShape, oval, scalloped } from '../kit/shapes'
import { cycle, each, layers, mirroredPair, place, repeat } from '../kit/svg'

/** A daisy's head, 60 across, centred on the origin. */
export function daisyHead(colour: string = PAINT.white): string {
  const petal =
    inked('M0-6C-11-16-8-31 0-31S11-16 0-6Z', colour, 3) + line('M0-10v-8', 3, shade(colour, 0.7))
  return layers(
    repeat(9, (index) => place(0, 0, petal, { turn: index * 40 })),
    inked(oval(0, 0, 10), PAINT.orange, 3),
    fill(oval(-1.5, -1.5, 6.5), PAINT.yellow),
  )
}

/** A five-petalled head, 56 across, centred on the origin. */
export function blossomHead(colour: string): string {
  const petal = layers(
    inked('M0 0C-24-12-18-32-4-28q4 2 8 0C18-32 24-12 0 0Z', colour, 3),
    fill('M0-2C-10-9-7-17 0-17S10-9 0-2Z', shade(colour)),
    line('M-10-21q2-3 5-2', 2.5, tint(colour, 1.6)),
  )
  return (
    repeat(5, (index) => place(0, 0, petal, { turn: index * 72 })) +
    inked(oval(0, 0, 6), PAINT.cream, 2.5)
  )
}

/** `head` on a leafy stem about 100 tall, growing from the origin. */
export function onStem(head: string): string {
  const edge = shade(PAINT.pine, 1.6)
  const leaf = inked(leafShape(38, 15), PAINT.grass, 2.5, edge)
  const stem = 'M0 0Q-8-50 6-96'
  return layers(
    place(-2, -14, leaf, { turn: -52 }),
    place(-2, -30, leaf, { turn: 50, scale: 0.85 }),
    line(stem, 8, edge),
    line(stem, 3.5, PAINT.grass),
    place(6, -98, head, { turn: 12 }),
  )
}

/** A spire of florets about 190 tall, growing from the origin. */
export function lupin(colour: string): string {
  const floret = (paint: string): string =>
    inked(oval(0, 0, 10, 8), paint, 3) + fill(oval(-3, -2, 4, 2.5), tint(paint, 1.5))
  const spire = repeat(7, (row) => {
    const [scale, y] = [1.05 - row * 0.085, -row * (15 - row * 0.45)]
    const side = place(12 * scale, y, floret(shade(colour, 0.6)), { scale, turn: 24 })
    return mirroredPair(0, side) + place(0, y - 2, floret(colour), { scale })
  })
  return onStem(place(0, 6, spire, { turn: -6 }))
}

const WILD_FLOWERS = [
  onStem(daisyHead()),
  lupin(PAINT.violet),
  onStem(blossomHead(PAINT.red)),
  onStem(daisyHead(PAINT.yellow)),
  onStem(blossomHead(PAINT.pink)),
  lupin(PAINT.blue),
  onStem(daisyHead()),
] as const

export function wildFlowers(count: number, area: Area, scale: number): string {
  return scatter(count, area, ({ x, y, index, between }) =>
    place(x, y, cycle(WILD_FLOWERS, index + area[0] ** 2), {
      scale: scale * between(0.75, 1.1),
      turn: between(-14, 10),
    }),
  )
}

/** Drifts of tiny flowers, too far off to have outlines. */
export function flowerDrifts(count: number, area: Area, scale = 1): string {
  const blooms = [
    [-24, 2],
    [-9, -11],
    [1, 9],
    [15, -4],
    [28, 11],
  ] as const
  const drift = (colour: string): string =>
    layers(
      line(
        each(blooms, ([x, y]) => `M${x} ${y}v11`),
        2,
        PAINT.leaf,
      ),
      fill(
        each(blooms, ([x, y], index) => scalloped(x, y, 5.6 - (index % 3) * 0.6, 4.6, 5)),
        colour,
      ),
      line(
        each(blooms, ([x, y]) => `M${x} ${y}h0.1`),
        3.6,
        PAINT.orange,
      ),
    )
  const drifts = [
    drift(PAINT.white),
    drift('#ffe873'),
    drift(PAINT.white),
    drift('#ffc0da'),
  ] as const
  return scatter(count, area, ({ x, y, index, nearness }) =>
    place(x, y, cycle(drifts, index), {
      scale: scale * (0.55 + nearness * 0.6),
      mirrored: index % 3 === 0,
    }),
  )
}

/** Three spotted toadstools about 80 tall, standing on the origin. */
export function toadstools(colour: string = PAINT.red): string {
  const spots = fill(
    oval(-20, -56, 7, 5) + oval(4, -68, 8, 5) + oval(24, -50, 6, 5) + oval(0, -48, 4, 3),
    PAINT.cream,
  )
  const toadstool = layers(
    solid('M-10-44Q-10-20-15-3Q0 5 15-3Q10-20 10-44Z', PAINT.cream, { outline: 4, depth: 7 }),
    solid('M-40-44C-36-88 36-88 40-44Q38-34 0-34T-40-44Z', colour, {
      outline: 4,
      depth: 8,
      detail: spots,
    }),
  )
  const group = [
    [-40, 0, 0.62, -16],
    [0, 0, 1, 3],
    [36, 8, 0.5, 18],
  ] as const
  return (
    shadow(4, 4, 62, 11) +
    each(group, ([x, y, scale, turn]) => place(x, y, toadstool, { scale, turn }))
  )
}

export function butterfly(colour: string): string {
  const wings = layers(
    inked('M1 1C20-2 22 20 10 18Q2 16 1 1Z', shade(colour, 0.6), 2.5),
    inked('M1 0C4-26 32-26 26-8Q20 4 1 0Z', colour, 2.5),
    fill(oval(17, -11, 3.6), PAINT.white),
    line('M0-8q2-9 6-11', 1.6),
  )
  return mirroredPair(0, wings) + line('M0-7V10', 4.5)
}
