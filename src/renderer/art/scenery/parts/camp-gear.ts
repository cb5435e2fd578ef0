import { downwards, fill, inked, lightPool, line, rod, shadow, solid, stitches } from '../kit/brush'
import { atNight, luminous, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { oval, slab } from '../kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { closedCapsule } from './acorn-capsule'
import { lantern } from './lights'

const CANVAS = '#ffe9bd'

/** A ridge tent about 480 wide, standing on the origin. Its front pole ends at (-40, -310). */
export function tent(daylight: Daylight): string {
  const stripes = repeat(
    3,
    (index) =>
      `M${-6 + index * 52} ${-280 + index * 8}Q${50 + index * 52} -110 ${164 + index * 40} 0`,
  )
  const side = layers(
    line(stripes, 24, PAINT.orange),
    fill('M-40-280V10H300V-280Z', shade(PAINT.red, 2), 0.14),
    place(
      120,
      -120,
      inked(slab(-18, -16, 36, 32, 4), PAINT.teal, 3) +
        stitches(slab(-12, -10, 24, 20, 2), 1.8, PAINT.cream),
      { turn: -24 },
    ),
  )
  const flap =
    solid('M0-218Q22-110 84-62Q90-30 98 2H112Q104-40 100-68Q44-130 0-218Z', PAINT.red, {
      depth: 6,
    }) + rod('M80-60l24-9', 4, PAINT.yellow, 3)
  const front = layers(
    solid('M0-276Q-60-110-176 0Q0 14 176 0Q60-110 0-276Z', CANVAS, {
      outline: 6,
      depth: 14,
      detail: line('M-180-10Q0 4 180-10', 22, PAINT.orange),
    }),
    inked(
      'M0-218Q-22-110-84-62L-98 4Q0 10 98 4L84-62Q22-110 0-218Z',
      daylight === 'night'
        ? downwards([0, luminous('#ff9d4d')], [0.7, luminous('#ffe08a')])
        : downwards([0, '#573c66'], [1, '#a8657a']),
      5,
    ),
    fill('M0-200Q4-120 50-40H-60Q-10-120 0-200Z', PAINT.orange, 0.3),
    line('M0-200v50', 2.5) + place(0, -152, lantern(daylight), { scale: 0.42 }),
    solid('M-34-34Q-44-66-4-60Q40-68 32-34Z', PAINT.white, { outline: 4, depth: 6 }),
    solid('M-46-38Q0-48 46-38Q66-16 70 6Q0 16-70 6Q-66-16-46-38Z', PAINT.teal, {
      outline: 4,
      depth: 6,
      detail: stitches('M-20-40L-30 10M20-40L30 10M-62-14Q0-22 62-14', 2.5, PAINT.cream),
    }),
    mirroredPair(0, flap),
    place(0, -236, closedCapsule(), { scale: 0.14 }),
  )
  return layers(
    shadow(50, 4, 290, 28),
    line('M-40-270L-250-6M112-244L296-16', 3),
    rod('M-250 0l-6-18M296-10l6-18M112-240v-30M-40-270v-40', 7, PAINT.wood),
    solid('M-40-276Q40-246 112-248Q160-110 262-22L136 0H-40Z', CANVAS, {
      outline: 6,
      depth: 8,
      detail: side,
    }),
    place(-40, 0, front),
    atNight(daylight, lightPool(-30, -70, 230, 210)),
  )
}

/** A felled log 220 long, lying on the origin. */
export function logSeat(): string {
  const grain = line('M-70-42h70m24 4h50M-56-24h40m22 4h76M-70-10h56', 3, shade(PAINT.bark, 1.3))
  return layers(
    shadow(10, 0, 130, 14),
    solid('M24-50L36-76L56-70L50-48Z', PAINT.bark, { depth: 6 }),
    solid('M-92-58Q0-62 96-54Q120-28 96-1Q0 5-92 0Z', PAINT.bark, { depth: 13, detail: grain }),
    inked(oval(-92, -29, 21, 29), PAINT.earth, 5),
    line(oval(-92, -29, 12, 18) + oval(-92, -29, 4, 7), 2.5, PAINT.wood),
  )
}

/** A ring of stones round crossed logs, centred on the origin. The flame is a prop. */
export function firePit(daylight: Daylight): string {
  const stone = solid('M-24 4Q-28-18-6-22Q22-24 25 2Q2 14-24 4Z', PAINT.stone, {
    outline: 4.5,
    depth: 8,
  })
  const ring = (degrees: number[]): string =>
    each(degrees, (angle, index) => {
      const radians = (angle * Math.PI) / 180
      return place(Math.sin(radians) * 88, Math.cos(radians) * 32 + 6, stone, {
        scale: 0.92 + Math.cos(radians) * 0.14 + (index % 3) * 0.05,
        turn: ((index * 13) % 20) - 10,
      })
    })
  const log = rod('M-8-20L46 8', 19, PAINT.bark, 4.5) + inked(oval(48, 9, 9, 11), PAINT.earth, 3.5)
  const ember = daylight === 'night' ? luminous(PAINT.orange) : PAINT.orange
  return layers(
    shadow(6, 14, 128, 40),
    fill(oval(0, 2, 86, 30), '#5c4559'),
    ring([180, 150, 210, 120, 240]),
    fill(oval(0, 4, 46, 14), ember),
    mirroredPair(0, log),
    ring([90, 270, 60, 300, 30, 330, 0]),
  )
}

/** A rucksack with a bedroll, 120 tall, standing on the origin. */
export function rucksack(): string {
  return layers(
    shadow(8, 0, 58),
    solid('M-40-2Q-52-60-32-92H32Q52-60 40-2Q0 6-40-2Z', PAINT.blue),
    solid('M-38-92H38Q44-52 0-50Q-44-52-38-92Z', shade(PAINT.blue), { outline: 4, depth: 5 }),
    inked(slab(-24, -38, 48, 28, 8), tint(PAINT.blue), 4),
    solid(slab(-52, -122, 104, 34, 16), PAINT.red, { depth: 8 }),
    rod('M-20-120V-58M20-120V-58', 5, PAINT.yellow, 2.5),
  )
}

/** A kettle 70 tall, standing on the origin. */
export function kettle(): string {
  return layers(
    line('M-22-40C-26-84 26-84 22-40', 5),
    rod('M-24-16Q-42-20-46-42', 8, PAINT.yellow),
    solid('M-28 0C-40-62 40-62 28 0Z', PAINT.yellow, { depth: 8 }),
    inked(oval(0, -50, 6), PAINT.red, 3),
    line('M-48-54q-7-9 0-17t0-17', 4, PAINT.white, 0.8),
  )
}
