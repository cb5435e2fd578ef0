import { fill, inked, line, rod, shadow, solid, stitches } from '../kit/brush'
import { luminous, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { oval, slab } from '../kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { closedCapsule } from './acorn-capsule'
import { halo } from './lights'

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
    fill('M-40-280Q20-110 140 10H300V-280Z', shade(PAINT.red, 2), 0.14),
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
      daylight === 'night' ? luminous('#ffc862') : '#6b4a6e',
      5,
    ),
    solid(slab(-70, -30, 130, 34, 15), PAINT.teal, { outline: 4, depth: 8 }),
    solid('M-62-26Q-70-58-34-54Q2-60-4-28Q-30-20-62-26Z', PAINT.white, { outline: 4, depth: 6 }),
    mirroredPair(0, flap),
    place(0, -236, closedCapsule(), { scale: 0.14 }),
  )
  return layers(
    shadow(50, 4, 290, 28),
    line('M-40-270L-268 14M112-244L306-6', 3),
    rod('M-270 18l-6-22M306 0l6-22M112-240v-30M-40-270v-40', 7, PAINT.wood),
    solid('M-40-276Q40-246 112-248Q160-110 262-22L136 0Z', CANVAS, {
      outline: 6,
      depth: 8,
      detail: side,
    }),
    place(-40, 0, front),
    halo(daylight, -40, -70, 190),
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
