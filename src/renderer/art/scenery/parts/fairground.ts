import { fill, inked, line, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, type Daylight } from '../kit/colour'
import { oval, slab, star } from '../kit/shapes'
import { cycle, each, layers, place, repeat } from '../kit/svg'
import { halo, lampGlass } from './lights'

const COLOURS = [PAINT.red, PAINT.yellow, PAINT.teal, PAINT.violet] as const

/** A big wheel of radius 150, whose hub is the origin. */
export function bigWheel(daylight: Daylight): string {
  const cars = repeat(12, (index) => {
    const [x, y] = [Math.sin((index * Math.PI) / 6) * 150, Math.cos((index * Math.PI) / 6) * 150]
    const car =
      inked('M-17 12Q0-10 17 12ZM-17 22H17Q15 38 0 38T-17 22Z', cycle(COLOURS, index), 2.5) +
      line('M-12 12v10M12 12v10', 2)
    return (
      line(`M0 0L${x} ${y}`, 3.5, PAINT.white) +
      place(x, y, halo(daylight, 0, 0, 36) + car + fill(oval(0, 0, 4), lampGlass(daylight)))
    )
  })
  return layers(
    line(oval(0, 0, 150) + oval(0, 0, 100), 5, PAINT.white),
    cars,
    rod('M-80 220L0 0L80 220', 8, PAINT.red, 2.5),
    inked(star(0, 0, 28), lampGlass(daylight, PAINT.yellow), 3),
  )
}

/** Five balloons tied to the origin; they reach 420 above it. */
export function balloons(): string {
  const bunch = [
    [-8, -360, PAINT.violet],
    [-58, -300, PAINT.yellow],
    [50, -306, PAINT.teal],
    [-26, -226, PAINT.blue],
    [40, -214, PAINT.pink],
  ] as const
  const balloon = (colour: string): string =>
    layers(
      inked('M0 46l-8 13h16Z', shade(colour), 3.5),
      solid('M0 50C-30 42-44 14-42-8C-38-62 38-62 42-8C44 14 30 42 0 50Z', colour, { depth: 11 }),
      line('M-26-10q2-16 14-21', 6, PAINT.white, 0.85),
    )
  return layers(
    each(bunch, ([x, y]) => line(`M0 0Q${x * 0.2} ${y / 2} ${x * 0.86} ${y + 56}`, 2.5)),
    each(bunch, ([x, y, colour]) => place(x, y, balloon(colour), { turn: x / 6 })),
  )
}

/** A circus drum 150 wide, standing on the origin. */
export function drum(colour: string): string {
  const zigzag = line('M-76-92l25 76l25-68l26 76l26-76l25 68l25-76', 6, PAINT.cream)
  return layers(
    shadow(10, 2, 100),
    solid('M-72-104V-8Q0 22 72-8V-104Z', colour, { depth: 18, detail: zigzag }),
    rod('M-72-8Q0 20 72-8', 10, PAINT.yellow),
    inked(oval(0, -104, 72, 17), PAINT.cream, 4),
    rod(oval(0, -104, 72, 17), 7, PAINT.yellow, 3.5),
  )
}

/** A gold cup 130 tall, standing on the origin. */
export function trophy(): string {
  return layers(
    rod('M-34-112C-76-120-64-66-22-66M34-112C76-120 64-66 22-66', 7, PAINT.yellow),
    solid('M-40-126H40Q42-62 9-50Q6-30 22-20H-22Q-6-30-9-50Q-42-62-40-126Z', PAINT.yellow),
    inked(star(-1, -94, 18), PAINT.cream, 3),
    solid(slab(-32, -22, 64, 22), PAINT.bark, { depth: 5 }),
  )
}
