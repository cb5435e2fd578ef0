import { fill, glow, inked, line, rod, solid } from '../kit/brush'
import { atNight, luminous, PAINT, shade, type Daylight } from '../kit/colour'
import { oval, slab, slackCord } from '../kit/shapes'
import { cycle, layers, place, repeat, type Point } from '../kit/svg'

const FESTIVE = [PAINT.red, PAINT.yellow, PAINT.teal, PAINT.pink, PAINT.blue, PAINT.orange] as const

/** Glass with a lamp behind it, lit only at night. */
export function lampGlass(daylight: Daylight, unlit = '#cdeefa'): string {
  return daylight === 'night' ? luminous('#ffdf7e') : unlit
}

export function halo(daylight: Daylight, x: number, y: number, radius: number): string {
  return atNight(daylight, glow(oval(x, y, radius), '#ffd070', 0.7))
}

/** A storm lantern 104 tall, hanging from the origin. */
export function lantern(daylight: Daylight): string {
  const flame = daylight === 'night' ? luminous(PAINT.white) : PAINT.orange
  return layers(
    halo(daylight, 0, 64, 130),
    line(oval(0, 12, 11), 4.5),
    inked('M-20 40Q-34 68-18 92H18Q34 68 20 40Z', lampGlass(daylight, '#fff0b8'), 4.5),
    fill('M0 54Q16 80 0 84Q-16 80 0 54Z', flame),
    line('M-11 42Q-19 68-10 92M11 42Q19 68 10 92', 2.5),
    solid('M-28 42Q-20 20 0 20T28 42Z', PAINT.red, { outline: 4.5, depth: 5 }),
    solid(slab(-24, 90, 48, 14), PAINT.red, { outline: 4.5, depth: 4 }),
  )
}

export function bunting(from: Point, to: Point, sag: number, count: number, scale = 1): string {
  const cord = slackCord(from, to, sag)
  const flags = repeat(count, (index) => {
    const along = (index + 0.7) / (count + 0.4)
    const [[x, y], [nextX, nextY]] = [cord.at(along), cord.at(along + 0.01)]
    const colour = cycle(FESTIVE, index)
    const flag = layers(
      inked('M-19 0H19Q12 28 1 46Q-12 26-19 0Z', colour, 3.5),
      fill('M8 2H16Q11 24 1 42Z', shade(colour, 0.7)),
      index % 2 ? fill(oval(-1, 15, 5), PAINT.cream) : '',
    )
    return place(x, y, flag, {
      scale,
      turn: (Math.atan((nextY - y) / (nextX - x)) * 180) / Math.PI,
    })
  })
  return line(cord.path, 3.5 * scale) + flags
}

export function stringLights(
  daylight: Daylight,
  from: Point,
  to: Point,
  sag: number,
  count: number,
): string {
  const cord = slackCord(from, to, sag)
  const bulb = layers(
    inked('M-5 8C-20 34 20 34 5 8Z', lampGlass(daylight, '#fff2b0'), 3),
    inked(slab(-5, -1, 10, 9, 2), PAINT.teal, 3),
    halo(daylight, 0, 20, 46),
    fill(oval(-1, 20, 3, 4), luminous(PAINT.white)),
  )
  return (
    line(cord.path, 3.5) +
    repeat(count, (index) => place(...cord.at((index + 0.5) / count), bulb, { scale: 1.15 }))
  )
}

/** A post 260 tall with a lantern on its arm, standing on the origin. */
export function lampPost(daylight: Daylight): string {
  return layers(
    rod('M0 0V-260M-8-240H62M0-204L34-240', 10, PAINT.bark),
    place(54, -238, lantern(daylight), { scale: 0.7 }),
  )
}
